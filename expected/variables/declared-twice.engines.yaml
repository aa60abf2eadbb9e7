# What real releases said. Written by `tfcase bless --engine`.
input: 181c6a39bdf9a6353e177935908b7fd4
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Variable ''region'': duplicate found. Variable names must be unique.'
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
  - error: Duplicate variable declaration
    at: variables.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
