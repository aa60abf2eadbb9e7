# What real releases said. Written by `tfcase bless --engine`.
input: 48a92868687fd3ba4f49112a0d9618ee
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT terraform_data.telemetry'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
- releases:
  - opentofu@1.9.1
  said:
  - error: Unsupported block type
    at: main.tf:4
