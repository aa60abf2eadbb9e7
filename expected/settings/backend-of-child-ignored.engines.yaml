# What real releases said. Written by `tfcase bless --engine`.
input: dd1d347899d20fe2ae4c8300ad47f8ae
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.15.5
  said: []
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - warning: Backend configuration ignored
    at: app/main.tf:2
