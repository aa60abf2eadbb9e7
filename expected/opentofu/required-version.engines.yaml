# What real releases said. Written by `tfcase bless --engine`.
input: a407e98d985773b372ea0ae77f1b2084
results:
- releases:
  - terraform@0.11.14
  said:
  - error: The currently running version of Terraform doesn't meet the version requirements explicitly specified by the configuration. Please use the required version or u...
- releases:
  - terraform@0.12.31
  said:
  - error: Unsupported Terraform Core version
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  said:
  - error: Unsupported Terraform Core version
    at: main.tf:2
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said: []
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported OpenTofu Core version
    at: main.tf:2
