# What real releases said. Written by `tfcase bless --engine`.
input: cd7af88f557eecb2a40c5d4e43a89895
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module blue: Error parsing .terraform/modules/cbb83b7c4a3cc7195c08e662173d047c/main.tf: At 2:13: Unknown token: 2:13 IDENT number'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid default value for variable
    at: app/main.tf:3
