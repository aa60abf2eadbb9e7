# What real releases said. Written by `tfcase bless --engine`.
input: b37a29d03f75f3e27fbd4b408518262f
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 8:11: Unknown token: 8:11 IDENT var.token'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  said:
  - error: Invalid use of ephemeral value
    at: main.tf:8
- releases:
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Ephemeral value used in non-ephemeral context
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
