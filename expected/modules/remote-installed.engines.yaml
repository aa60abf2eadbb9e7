# What real releases said. Written by `tfcase bless --engine`.
input: 1e127b09491650a844d082c464605e0e
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  skipped: it calls a module that is not among its files
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Module source has changed
    at: main.tf:2
- releases:
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  said:
  - error: Unsupported argument
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
