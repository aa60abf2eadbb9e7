# What real releases said. Written by `tfcase bless --engine`.
input: 0f4170e1d1ec498330b9fc823edf759b
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module vpc: Error parsing .terraform/modules/9b8beeadd90bcc9ccc6f67aa2b05d5d7/main.tf: At 3:21: Unknown token: 3:21 IDENT var.routing.nat'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: vpc/main.tf:2
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid variable validation result
    at: vpc/main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
