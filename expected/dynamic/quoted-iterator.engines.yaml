# What real releases said. Written by `tfcase bless --engine`.
input: 5165ce0486c6bb923c33f65d0241568c
results:
- releases:
  - terraform@0.11.14 with helm 2.17.0
  said:
  - error: 'Error parsing main.tf: At 10:16: Unknown token: 10:16 IDENT local.labels'
- releases:
  - terraform@0.12.31 with helm 2.17.0
  - terraform@0.13.7 with helm 2.17.0
  - terraform@1.3.9 with helm 2.17.0
  - terraform@1.5.7 with helm 2.17.0
  said:
  - error: Unknown variable
    detail: There is no variable named "local".
    at: main.tf:10
  - error: Invalid expression
    at: main.tf:11
- releases:
  - terraform@1.9.8 with helm 2.17.0
  - terraform@1.13.5 with helm 2.17.0
  - terraform@1.15.5 with helm 2.17.0
  - opentofu@1.9.1 with helm 2.17.0
  - opentofu@1.11.5 with helm 2.17.0
  said:
  - error: Invalid expression
    at: main.tf:11
fixed:
- releases:
  - terraform@1.15.5 with helm 2.17.0
  said: []
