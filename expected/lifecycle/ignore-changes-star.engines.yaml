# What real releases said. Written by `tfcase bless --engine`.
input: 00a69dd5b5c438189d749c3d34728601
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
  - warning: Deprecated ignore_changes wildcard
    at: main.tf:3
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid ignore_changes wildcard
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
