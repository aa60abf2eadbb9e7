# What real releases said. Written by `tfcase bless --engine`.
input: 499f37a7d5e74a4ecce165174801814f
results:
- releases:
  - terraform@0.11.14 with kubernetes 1.13.3
  said:
  - error: 'kubernetes_service_v1.web: Provider doesn''t support resource: kubernetes_service_v1'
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
  - error: Unsupported block type
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with kubernetes 3.1.0
  said: []
