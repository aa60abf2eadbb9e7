# What real releases said. Written by `tfcase bless --engine`.
input: f07341eb99ed7079747d85dc6fe080f4
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:21: Unknown token: 5:21 IDENT var.min_size'
- releases:
  - terraform@0.12.31
  said:
  - error: Custom variable validation is experimental
    at: main.tf:4
  - error: Invalid reference in variable validation
    at: main.tf:5
  - error: Invalid variable validation condition
    at: main.tf:5
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said:
  - error: Invalid reference in variable validation
    at: main.tf:5
  - error: Invalid variable validation condition
    at: main.tf:5
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid variable validation condition
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
