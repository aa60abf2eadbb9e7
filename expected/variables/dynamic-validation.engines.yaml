# What real releases said. Written by `tfcase bless --engine`.
input: f6a95a4344bf6f9363c2ce3a5a7733e6
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'variable[name]: invalid key: dynamic'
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
  - error: Unsupported block type
    at: main.tf:2
