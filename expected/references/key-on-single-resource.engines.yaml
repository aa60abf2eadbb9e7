# What real releases said. Written by `tfcase bless --engine`.
input: 20d7bedcdf97224cbb458169af6729f6
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:11: Unknown token: 4:11 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unexpected resource instance key
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
