# What real releases said. Written by `tfcase bless --engine`.
input: 2051ab6b1224772cc739027b8e103e33
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT lenght'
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
  - error: Call to unknown function
    detail: There is no function named "lenght".
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
