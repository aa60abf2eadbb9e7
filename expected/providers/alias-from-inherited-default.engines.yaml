# What real releases said. Written by `tfcase bless --engine`.
input: 9f88300e6abfb6f14511987ff1f154e0
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error loading modules: module outer: Error parsing .terraform/modules/49a0b7602505c901666d72b3f229e9f2/main.tf: At 9:33: Unknown token: 9:33 IDENT random'
- releases:
  - terraform@0.12.31 with random 2.3.0
  said:
  - error: Variables not allowed
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
- releases:
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: Variables not allowed
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: missing provider module.outer.provider["registry.terraform.io/hashicorp/random"]
  - warning: Missing required provider configuration
    at: main.tf:7
- releases:
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: missing provider module.outer.provider["registry.opentofu.org/hashicorp/random"]
  - warning: Missing required provider configuration
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
