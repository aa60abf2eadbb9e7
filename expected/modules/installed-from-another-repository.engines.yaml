# What real releases said. Written by `tfcase bless --engine`.
input: f8c2da4990c015cee07d83e407b9150e
results:
- releases:
  - terraform@0.11.14
  skipped: it calls a module that is not among its files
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
  - error: Module source has changed
    at: main.tf:2
