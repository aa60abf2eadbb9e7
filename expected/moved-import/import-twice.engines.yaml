# What real releases said. Written by `tfcase bless --engine`.
input: e908c8e928960c9649ef92cc59a601a9
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:8: Unknown token: 6:8 IDENT terraform_data.node'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:5
  - error: Unsupported block type
    at: main.tf:10
- releases:
  - terraform@1.5.7
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Duplicate import configuration for "terraform_data.node[0]"
    at: main.tf:10
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Duplicate import configuration for "terraform_data.node"
    at: main.tf:12
fixed:
- releases:
  - terraform@1.15.5
  said: []
