# What real releases said. Written by `tfcase bless --engine`.
input: 37b728650e805dc8f094daaabb2b9a76
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module "app": "lifecycle" is not a valid argument'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Reserved block type name in module block
    at: main.tf:3
- releases:
  - opentofu@1.11.5
  said:
  - error: Unsupported argument
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
