# What real releases said. Written by `tfcase bless --engine`.
input: 0bd56e90e3ca934e9ede1009c7f9e709
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf.json: 2:3: illegal char: #'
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
  - error: Root value must be object
    at: main.tf.json:1
  - error: Invalid object property name
    at: main.tf.json:2
  - error: Invalid start of value
    at: main.tf.json:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
