# What real releases said. Written by `tfcase bless --engine`.
input: ba8b3bf9631dcbff52b654ea704a892c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:8: Unknown token: 6:8 IDENT module.app.terraform_data.nodes'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:5
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Configuration for import target does not exist
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
