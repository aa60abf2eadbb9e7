# What real releases said. Written by `tfcase bless --engine`.
input: 0e3f28eb195c52e6c7db9be5055b3c62
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT object'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Call to unknown function
    detail: There is no function named "defaults".
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
