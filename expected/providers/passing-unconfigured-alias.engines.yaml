# What real releases said. Written by `tfcase bless --engine`.
input: 80fb91c3be27149a87c0abd64d0fb023
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 3:26: Unknown token: 3:26 IDENT random.spare'
- releases:
  - terraform@0.12.31 with random 2.3.0
  said:
  - error: missing provider provider.random.spare
  - warning: Provider source not supported in Terraform v0.12
    at: app/main.tf:3
- releases:
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: missing provider provider["registry.terraform.io/hashicorp/random"].spare
- releases:
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: missing provider provider["registry.opentofu.org/hashicorp/random"].spare
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
