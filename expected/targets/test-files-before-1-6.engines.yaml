# What real releases said. Written by `tfcase bless --engine`.
input: 54196bbdddaafa76f3cfdc72800cc036
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid block definition
    at: size.tftest.hcl:1
  - error: Unsupported block type
    at: size.tftest.hcl:1
