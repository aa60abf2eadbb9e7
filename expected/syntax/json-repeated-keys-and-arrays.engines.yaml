# What real releases said. Written by `tfcase bless --engine`.
input: c61f2a9c3324d20f6d4d9038ce97fdb1
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf.json: Error reading config for output all: parse error at 1:3: expected expression but found "["'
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
  said: []
