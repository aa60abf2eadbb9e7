# What real releases said. Written by `tfcase bless --engine`.
input: 530cf8ccd3b06f189e6432ed68af0332
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT template.greeting'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Reference to undeclared resource
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Reserved symbol name
    at: main.tf:2
