# What real releases said. Written by `tfcase bless --engine`.
input: 99ded5795416791ea67db259a0baff75
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 20:11: Unknown token: 20:11 IDENT random_pet.name.nickname'
- releases:
  - terraform@0.12.31 with random 2.3.0
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
  - error: Unsupported argument
    at: main.tf:8
  - error: Unsupported block type
    at: main.tf:10
  - error: Missing required argument
    at: main.tf:13
  - error: Incorrect attribute value type
    at: main.tf:14
  - error: Invalid resource type
    at: main.tf:17
- releases:
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: Unsupported argument
    at: main.tf:8
  - error: Unsupported block type
    at: main.tf:10
  - error: Missing required argument
    at: main.tf:13
  - error: Incorrect attribute value type
    at: main.tf:14
  - error: Invalid resource type
    at: main.tf:17
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  skipped: no pinned provider meets its requirements
