# What real releases said. Written by `tfcase bless --engine`.
input: 54fa7794181ae53c57b6740f2faca9c9
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error loading modules: module app: Error parsing .terraform/modules/f7d8e1d828f6071cfd2d3a8a6ce3374c/main.tf: At 2:14: Unknown token: 2:14 IDENT random.backup'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Provider configuration not present
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
