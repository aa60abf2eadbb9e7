# What real releases said. Written by `tfcase bless --engine`.
input: b72f341387777ddc48900b7b28a8a59c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.box: Provider doesn''t support resource: terraform_data'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:3
- releases:
  - terraform@1.5.7
  - terraform@1.13.5
  - terraform@1.15.5
  said: []
- releases:
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported block type
    at: size.tftest.hcl:1
  - error: Unsupported block type
    at: size.tftest.hcl:5
  - error: Unsupported argument
    at: size.tftest.hcl:15
  - error: Unsupported argument
    at: size.tftest.hcl:24
