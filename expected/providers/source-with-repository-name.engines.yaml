# What real releases said. Written by `tfcase bless --engine`.
input: 16ffd55f0bbb31b85b20589db78c2e3b
results:
- releases:
  - terraform@0.11.14
  said: []
- releases:
  - terraform@0.12.31
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid provider type
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
