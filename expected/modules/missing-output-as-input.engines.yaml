# What real releases said. Written by `tfcase bless --engine`.
input: 2491f41580a2619d025b2bc60d544ede
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module ''app'': "vpc" is not a valid output for module "network"'
- releases:
  - terraform@0.12.31
  said:
  - error: Reference to undeclared output value
    at: main.tf:7
- releases:
  - terraform@0.13.7
  said:
  - error: Unsupported attribute
    at: main.tf:7
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:7
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported attribute
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
