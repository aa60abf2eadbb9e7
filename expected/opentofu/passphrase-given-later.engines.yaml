# What real releases said. Written by `tfcase bless --engine`.
input: e18612b4d8d18c12c5a128320fdf232d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 8:20: Unknown token: 8:20 IDENT var.passphrase'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: main.tf:2
  - error: Unsupported block type
    at: main.tf:6
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Unsupported block type
    at: main.tf:6
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  skipped: its state encryption could run a program or call a service
