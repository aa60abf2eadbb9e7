# What real releases said. Written by `tfcase bless --engine`.
input: 7f8425756026981a014b938358bb7bdc
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'output "address": invalid keys: deprecated'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: override.tf:2
- releases:
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
