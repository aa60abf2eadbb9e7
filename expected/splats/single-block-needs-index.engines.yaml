# What real releases said. Written by `tfcase bless --engine`.
input: 6af90516de7860084b52b344c6fa8b70
results:
- releases:
  - terraform@0.11.14 with kubernetes 1.13.3
  said:
  - error: 'Error parsing main.tf: At 8:11: Unknown token: 8:11 IDENT kubernetes_namespace_v1.staging.metadata.name'
- releases:
  - terraform@0.12.31 with kubernetes 1.13.3
  - terraform@0.13.7 with kubernetes 1.13.3
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.3.9 with kubernetes 3.1.0
  - terraform@1.5.7 with kubernetes 3.1.0
  - terraform@1.9.8 with kubernetes 3.1.0
  - terraform@1.13.5 with kubernetes 3.1.0
  - terraform@1.15.5 with kubernetes 3.1.0
  - opentofu@1.9.1 with kubernetes 3.1.0
  - opentofu@1.11.5 with kubernetes 3.1.0
  said:
  - error: Invalid operation
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with kubernetes 3.1.0
  said: []
