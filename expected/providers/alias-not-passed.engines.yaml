# What real releases said. Written by `tfcase bless --engine`.
input: 380bb77c7e4f20b4fd2b7d655f0ec558
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error loading modules: module app: Error parsing .terraform/modules/f7d8e1d828f6071cfd2d3a8a6ce3374c/main.tf: At 3:41: unexpected token while parsing list: IDEN...'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: Variables not allowed
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Missing required provider configuration
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
