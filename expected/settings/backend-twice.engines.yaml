# What real releases said. Written by `tfcase bless --engine`.
input: be9cad0debcd5314010588aace1debcc
results:
- releases:
  - terraform@0.11.14
  said: []
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Duplicate backend configuration
    at: state.tf:2
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Duplicate 'backend' configuration block
    at: state.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
