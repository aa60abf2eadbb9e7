# What real releases said. Written by `tfcase bless --engine`.
input: 8a0d337cfe148559728217c9c5442b4d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.node: resource depends on non-existent resource ''${terraform_data.disk}'''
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
  - error: Invalid expression
    at: main.tf.json:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
