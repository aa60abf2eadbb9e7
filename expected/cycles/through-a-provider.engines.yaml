# What real releases said. Written by `tfcase bless --engine`.
input: 3a083ff5523c97c7fce98ab6b25a2321
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 3:11: Unknown token: 3:11 IDENT tls_private_key.main.id'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Unsupported block type
    at: main.tf:2
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  said:
  - error: 'Cycle: provider["registry.terraform.io/hashicorp/tls"], tls_private_key.main'
- releases:
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: 'Cycle: provider["registry.opentofu.org/hashicorp/tls"], tls_private_key.main'
