# What real releases said. Written by `tfcase bless --engine`.
input: 97362ecc48c3a58d6330ca6090a19271
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 6:15: Unknown token: 6:15 IDENT ephemeral.random_password.admin.result'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  said:
  - error: Unsupported block type
    at: main.tf:1
  - error: Unsupported argument
    at: main.tf:7
- releases:
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: Ephemeral output not allowed
    at: main.tf:5
- releases:
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid output configuration
    at: main.tf:5
