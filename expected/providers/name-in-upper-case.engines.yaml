# What real releases said. Written by `tfcase bless --engine`.
input: dd369205f5524202aa89f4e4691645f2
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  skipped: no pinned provider meets its requirements
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid provider local name
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
