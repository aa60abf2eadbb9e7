# What real releases said. Written by `tfcase bless --engine`.
input: 2ba7af3c20378c0a35775e98df2e8c4e
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said: []
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid Attribute Value
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
