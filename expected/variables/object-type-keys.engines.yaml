# What real releases said. Written by `tfcase bless --engine`.
input: 5c555bd0142e49a489cb3ab99d4942b9
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT object'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Invalid type specification
    at: main.tf:3
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid type specification
    at: main.tf:3
  - error: Invalid type specification
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
