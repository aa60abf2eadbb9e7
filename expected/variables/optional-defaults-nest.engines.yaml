# What real releases said. Written by `tfcase bless --engine`.
input: 079e167134df6c74ced79842a4312a05
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:42: Unknown token: 3:42 IDENT null'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid type specification
    at: app/main.tf:3
  - error: Custom variable validation is experimental
    at: app/main.tf:5
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid type specification
    at: app/main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
