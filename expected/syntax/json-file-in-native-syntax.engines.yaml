# What real releases said. Written by `tfcase bless --engine`.
input: 06f2aa0b78c14865649d6b30b9e141ca
results:
- releases:
  - terraform@0.11.14
  said: []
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
  - error: Invalid JSON keyword
    detail: '"variable" is not a valid JSON keyword.'
    at: main.tf.json:1
  - error: Root value must be object
    at: main.tf.json:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
