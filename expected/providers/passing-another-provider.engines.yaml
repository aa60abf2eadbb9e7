# What real releases said. Written by `tfcase bless --engine`.
input: 33316d92e2135a880aa5afce9cfe82d9
results:
- releases:
  - terraform@0.11.14 with random 2.3.0, tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 7:26: Unknown token: 7:26 IDENT tls.spare'
- releases:
  - terraform@0.12.31 with random 2.3.0, tls 2.2.0
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: app/main.tf:3
- releases:
  - terraform@0.13.7 with random 2.3.0, tls 2.2.0
  said:
  - error: missing provider provider["registry.terraform.io/hashicorp/random"].spare
- releases:
  - terraform@1.3.9 with random 3.9.0, tls 4.3.0
  - terraform@1.5.7 with random 3.9.0, tls 4.3.0
  - terraform@1.9.8 with random 3.9.0, tls 4.3.0
  - terraform@1.13.5 with random 3.9.0, tls 4.3.0
  - terraform@1.15.5 with random 3.9.0, tls 4.3.0
  - opentofu@1.9.1 with random 3.9.0, tls 4.3.0
  - opentofu@1.11.5 with random 3.9.0, tls 4.3.0
  said:
  - error: Provider type mismatch
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
