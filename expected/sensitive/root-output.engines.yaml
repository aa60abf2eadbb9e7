# What real releases said. Written by `tfcase bless --engine`.
input: a39f6c14d9cd01ad722a8669d28447d3
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:40: Unknown token: 6:40 IDENT var.password'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Output refers to sensitive values
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
