# What real releases said. Written by `tfcase bless --engine`.
input: b4fef0fe97885a18a20d0bd27699e4c2
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Missing provider definition for terraform.fake
    at: size.tftest.json:1
