# What real releases said. Written by `tfcase bless --engine`.
input: 3c84b2ae053e0df0bf6cfc9b8cc08c78
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module dns: Error parsing .terraform/modules/caa42674da4988ad01c55cc6b57bfcb5/main.tf: At 2:10: Unknown token: 2:10 IDENT object'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid type specification
    at: dns/main.tf:3
  - error: Custom variable validation is experimental
    at: dns/main.tf:6
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: dns/main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Attempt to get attribute from null value
    at: dns/main.tf:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
