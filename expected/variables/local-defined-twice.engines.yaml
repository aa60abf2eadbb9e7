# What real releases said. Written by `tfcase bless --engine`.
input: 0462eb72b032b6433d8d397b413a8fd2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'prefix: duplicate local. local value names must be unique'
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
  - error: Duplicate local value definition
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
