# What real releases said. Written by `tfcase bless --engine`.
input: a5fcb9cec9ca6aebbdd1cd7779e518ca
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module "cluster": module source cannot contain interpolations'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  said:
  - error: Unsuitable value type
    at: main.tf:6
  - error: Variables not allowed
    at: main.tf:6
- releases:
  - terraform@1.15.5
  said:
  - error: Unknown module source
    at: main.tf:6
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  skipped: it calls a module that is not among its files
