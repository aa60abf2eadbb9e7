# What real releases said. Written by `tfcase bless --engine`.
input: 8642022d54fe9a236c0538ca55c5e9ee
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module "cluster": module source cannot contain interpolations'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  said:
  - error: Unsuitable value type
    at: main.tf:6
  - error: Variables not allowed
    at: main.tf:6
- releases:
  - terraform@1.15.5
  said:
  - error: Invalid module source
    at: main.tf:6
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Dynamic value in static context
    at: main.tf:6
