# What real releases said. Written by `tfcase bless --engine`.
input: 960b8956e9fb2899306304c43523f4de
results:
- releases:
  - terraform@0.11.14
  said:
  - error: The currently running version of Terraform doesn't meet the version requirements explicitly specified by the configuration. Please use the required version or u...
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: override.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
