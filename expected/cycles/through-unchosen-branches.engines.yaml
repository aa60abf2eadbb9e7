# What real releases said. Written by `tfcase bless --engine`.
input: dda77385c73f0baffebbbb245ecbdd9c
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  - terraform@0.12.31 with null 2.1.2
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: 'Cycle: null_resource.east, null_resource.west'
- releases:
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: 'Cycle: null_resource.east, null_resource.west'
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:7
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:13
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
