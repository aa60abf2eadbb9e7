# What real releases said. Written by `tfcase bless --engine`.
input: f03e7124ec8db0913238f2452efe0eae
results:
- releases:
  - terraform@0.11.14 with null 2.1.2, random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 10:23: Unknown token: 10:23 IDENT random_pet.name.nickname'
- releases:
  - terraform@0.12.31 with null 2.1.2, random 2.3.0
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:4
  - error: Unsupported attribute
    at: main.tf:10
  - error: Invalid resource type
    at: main.tf:15
- releases:
  - terraform@0.13.7 with null 2.1.2, random 2.3.0
  said:
  - error: Unsupported attribute
    at: main.tf:10
  - error: Invalid resource type
    at: main.tf:15
- releases:
  - terraform@1.3.9 with null 3.3.0, random 3.9.0
  - terraform@1.5.7 with null 3.3.0, random 3.9.0
  - terraform@1.9.8 with null 3.3.0, random 3.9.0
  - terraform@1.13.5 with null 3.3.0, random 3.9.0
  - terraform@1.15.5 with null 3.3.0, random 3.9.0
  - opentofu@1.9.1 with null 3.3.0, random 3.9.0
  - opentofu@1.11.5 with null 3.3.0, random 3.9.0
  skipped: no pinned provider meets its requirements
