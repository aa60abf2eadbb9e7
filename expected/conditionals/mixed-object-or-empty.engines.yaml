# What real releases said. Written by `tfcase bless --engine`.
input: 99c0449bdd05e37d7d6901ecf2961f1e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 7:13: Unknown token: 7:13 IDENT local.create'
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
  - error: Inconsistent conditional result types
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5
  said: []
