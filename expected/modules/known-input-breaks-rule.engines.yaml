# What real releases said. Written by `tfcase bless --engine`.
input: 23a8aaab9a71d6b4076a98cb9dbd195c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module web: Error parsing .terraform/modules/437855c72d3bbe83b80e95d08e3dff57/main.tf: At 2:10: Unknown token: 2:10 IDENT number'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: web/main.tf:3
  - error: Unsuitable value type
    at: web/main.tf:5
  - error: Variables not allowed
    at: web/main.tf:5
- releases:
  - terraform@0.13.7
  said:
  - error: Unsuitable value type
    at: web/main.tf:5
  - error: Variables not allowed
    at: web/main.tf:5
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid value for variable
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
