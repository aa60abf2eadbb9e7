# What real releases said. Written by `tfcase bless --engine`.
input: d60e2aee80c10648a3651bc0eceddc0e
results:
- releases:
  - terraform@0.11.14 with template 2.2.0
  said: []
- releases:
  - terraform@0.12.31 with template 2.2.0
  - terraform@0.13.7 with template 2.2.0
  - terraform@1.3.9 with template 2.2.0
  - terraform@1.5.7 with template 2.2.0
  - terraform@1.9.8 with template 2.2.0
  - terraform@1.13.5 with template 2.2.0
  - terraform@1.15.5 with template 2.2.0
  - opentofu@1.9.1 with template 2.2.0
  - opentofu@1.11.5 with template 2.2.0
  said:
  - error: Unsupported block type
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5 with template 2.2.0
  said: []
