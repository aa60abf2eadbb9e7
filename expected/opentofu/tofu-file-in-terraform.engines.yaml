# What real releases said. Written by `tfcase bless --engine`.
input: 58afc2907c4af9689fc420065ebb3f2d
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said: []
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Reference to undeclared input variable
    at: outputs.tofu:1
