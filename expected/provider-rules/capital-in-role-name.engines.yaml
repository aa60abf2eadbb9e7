# What real releases said. Written by `tfcase bless --engine`.
input: bf0ce45ee96e4a4f73911ca2594420d0
results:
- releases:
  - terraform@0.11.14 with kubernetes 1.13.3
  said:
  - error: 'kubernetes_cluster_role_v1.nodes: Provider doesn''t support resource: kubernetes_cluster_role_v1'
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
  said: []
