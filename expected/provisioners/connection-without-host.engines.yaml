# What real releases said. Written by `tfcase bless --engine`.
input: 3d3d0848b1925c8dca102da3d5b1ac5d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.node: Provider doesn''t support resource: terraform_data'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
  - error: Missing required argument
    at: main.tf:2
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Missing required argument
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
