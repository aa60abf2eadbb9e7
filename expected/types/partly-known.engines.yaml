# What real releases said. Written by `tfcase bless --engine`.
input: 6e8d8a18266a79e3c9cb164363118bfa
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT string'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    detail: There is no function named "startswith".
    at: main.tf:20
  - error: Call to unknown function
    detail: There is no function named "startswith".
    at: main.tf:21
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:30
