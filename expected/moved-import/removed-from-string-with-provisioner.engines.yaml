# What real releases said. Written by `tfcase bless --engine`.
input: 1046c4aacc790c6acfc7200df963d0f1
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:15: Unknown token: 5:15 IDENT destroy'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid expression
    at: main.tf:2
  - error: Invalid provisioner block
    at: main.tf:4
- releases:
  - opentofu@1.9.1
  said:
  - error: Invalid expression
    at: main.tf:2
  - error: Unsupported block type
    at: main.tf:4
- releases:
  - opentofu@1.11.5
  crashed: 'runtime error: invalid memory address or nil pointer dereference'
fixed:
- releases:
  - terraform@1.15.5
  said: []
