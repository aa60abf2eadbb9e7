# What real releases said. Written by `tfcase bless --engine`.
input: 4e1c5a3d2cbd93669a57c7cd52c46eda
results:
- releases:
  - terraform@0.11.14
  said: []
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Both a backend and Terraform Cloud configuration are present
    at: main.tf:3
- releases:
  - terraform@1.9.8
  said:
  - error: Both a backend and cloud configuration are present
    at: main.tf:3
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Conflicting 'cloud' and 'backend' configuration blocks are present
    at: main.tf:3
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Both a backend and a cloud configuration are present
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
