# What real releases said. Written by `tfcase bless --engine`.
input: fd541294d35db3de768de479a271c2a7
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 11:12: Unknown token: 11:12 IDENT local.state'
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
