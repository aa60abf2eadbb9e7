# What real releases said. Written by `tfcase bless --engine`.
input: 8fe7a87ec1a6d526225f5de80899d00c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module "store": missing required argument "tier"'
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
  - error: Missing required argument
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
