# What real releases said. Written by `tfcase bless --engine`.
input: e19ccf40d44f8ef49edda5c25a9002ce
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing override.tf: At 2:17: unexpected token while parsing list: IDENT'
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
  - error: Unsupported override
    at: override.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
