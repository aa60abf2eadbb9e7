# What real releases said. Written by `tfcase bless --engine`.
input: 28efc49b721fb11e8b956503b558e480
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:25: Unknown token: 1:25 IDENT convert'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid reference
    at: main.tf:1
- releases:
  - terraform@1.15.5
  said: []
