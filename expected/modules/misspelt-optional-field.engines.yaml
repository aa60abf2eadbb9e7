# What real releases said. Written by `tfcase bless --engine`.
input: 85622e56befd36afb17085a9b54e055d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module web: Error parsing .terraform/modules/437855c72d3bbe83b80e95d08e3dff57/main.tf: At 2:10: Unknown token: 2:10 IDENT object'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: web/main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said: []
- releases:
  - opentofu@1.11.5
  said:
  - warning: Object attribute is ignored
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
