# What real releases said. Written by `tfcase bless --engine`.
input: 4147ab115d04ba4fc5bddaff783c82cd
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:11: Unknown token: 4:11 IDENT var.port'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: main.tf:5
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Postconditions are not allowed
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
