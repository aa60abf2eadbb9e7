# What real releases said. Written by `tfcase bless --engine`.
input: a134bc12cb05b79cbbcb290c8f73701e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 7:11: Unknown token: 7:11 IDENT module.node'
- releases:
  - terraform@0.12.31
  said:
  - error: Reserved argument name in module block
    at: main.tf:3
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported argument
    at: node/main.tf:2
- releases:
  - terraform@1.15.5
  said: []
