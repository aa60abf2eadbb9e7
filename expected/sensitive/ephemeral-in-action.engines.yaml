# What real releases said. Written by `tfcase bless --engine`.
input: ea580ca983af29b47a9240e30370ef74
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 2:15: Unknown token: 2:15 IDENT string'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  - terraform@1.3.9 with local 2.9.0
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  said:
  - error: Unsupported argument
    at: main.tf:3
  - error: Unsupported block type
    at: main.tf:6
- releases:
  - terraform@1.13.5 with local 2.9.0
  said: []
- releases:
  - terraform@1.15.5 with local 2.9.0
  said:
  - error: Invalid use of ephemeral value
    at: main.tf:8
- releases:
  - opentofu@1.11.5 with local 2.9.0
  said:
  - error: Unsupported block type
    at: main.tf:6
