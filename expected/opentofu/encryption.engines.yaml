# What real releases said. Written by `tfcase bless --engine`.
input: addf768c7c157a4da26f05f58a1970f8
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 9:20: Unknown token: 9:20 IDENT var.passphrase'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: main.tf:3
  - error: Unsupported block type
    at: main.tf:7
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Unsupported block type
    at: main.tf:7
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  skipped: its state encryption could run a program or call a service
