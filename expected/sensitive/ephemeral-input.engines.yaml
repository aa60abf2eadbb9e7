# What real releases said. Written by `tfcase bless --engine`.
input: ff52a59352e94f7e7cc04f1bcdecc5f2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 7:12: Unknown token: 7:12 IDENT var.token'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Ephemeral value not allowed
    at: main.tf:7
- releases:
  - opentofu@1.11.5
  said:
  - error: Variable does not allow ephemeral value
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
