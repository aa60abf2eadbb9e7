# What real releases said. Written by `tfcase bless --engine`.
input: fada2ae2933b0c87118e4ca8031c827c
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error loading modules: module cluster: Error parsing .terraform/modules/d966cf107fb65e155050f30368d605a1/main.tf: At 6:11: Unknown token: 6:11 IDENT random_pass...'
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
  said: []
