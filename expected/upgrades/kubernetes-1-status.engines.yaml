# What real releases said. Written by `tfcase bless --engine`.
input: 6977e9a229cb6ad582b5d68c2af9ac8a
results:
- releases:
  - terraform@0.11.14 with kubernetes 1.13.3
  said:
  - error: 'Error parsing main.tf: At 8:11: Unknown token: 8:11 IDENT data.kubernetes_service.web.status'
- releases:
  - terraform@0.12.31 with kubernetes 1.13.3
  - terraform@0.13.7 with kubernetes 1.13.3
  - terraform@1.3.9 with kubernetes 1.13.3
  - terraform@1.5.7 with kubernetes 1.13.3
  - terraform@1.9.8 with kubernetes 1.13.3
  - terraform@1.13.5 with kubernetes 1.13.3
  - terraform@1.15.5 with kubernetes 1.13.3
  - opentofu@1.9.1 with kubernetes 1.13.3
  - opentofu@1.11.5 with kubernetes 1.13.3
  said:
  - error: Unsupported attribute
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with kubernetes 1.13.3
  said: []
