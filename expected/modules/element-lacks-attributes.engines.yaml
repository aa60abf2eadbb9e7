# What real releases said. Written by `tfcase bless --engine`.
input: e9655c91ae016d4f3f3c610da702451f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module dns: Error parsing .terraform/modules/caa42674da4988ad01c55cc6b57bfcb5/main.tf: At 2:10: Unknown token: 2:10 IDENT list'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid value for module argument
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Invalid value for input variable
    at: main.tf:3
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid value for input variable
    at: dns/main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
