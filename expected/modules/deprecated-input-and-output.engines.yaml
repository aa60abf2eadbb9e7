# What real releases said. Written by `tfcase bless --engine`.
input: d8c091aa3d11480c2c6086cc0781d0c2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 7:11: Unknown token: 7:11 IDENT module.web.host'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: web/main.tf:3
  - error: Unsupported argument
    at: web/main.tf:8
- releases:
  - terraform@1.15.5
  said:
  - warning: Deprecated variable got a value
    at: main.tf:3
  - warning: Deprecated value used
    at: main.tf:7
- releases:
  - opentofu@1.11.5
  said: []
