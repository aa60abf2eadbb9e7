# What real releases said. Written by `tfcase bless --engine`.
input: 477adcf76a29dc423102a5b1b8c04afe
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module chart: Error parsing .terraform/modules/6bd69c7889a98cf129ac29115da0f62c/main.tf: At 2:10: Unknown token: 2:10 IDENT map'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid value for module argument
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  said:
  - error: Invalid value for input variable
    at: main.tf:3
- releases:
  - opentofu@1.11.5
  said:
  - error: Invalid value for input variable
    at: chart/main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
