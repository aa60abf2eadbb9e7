# What real releases said. Written by `tfcase bless --engine`.
input: a19424e634f8f3a8416470b1195ba6f3
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:23: Unknown token: 5:23 IDENT var.protect'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Unsuitable value type
    at: main.tf:5
  - error: Variables not allowed
    at: main.tf:5
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Variables not allowed
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
