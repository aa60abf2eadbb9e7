# What real releases said. Written by `tfcase bless --engine`.
input: d12c2868d093e37367aa060b43445c48
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:21: Unknown token: 4:21 IDENT contains'
- releases:
  - terraform@0.12.31
  said:
  - error: Unsupported argument
    at: main.tf:2
  - error: Custom variable validation is experimental
    at: main.tf:3
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.15.5
  said:
  - error: Invalid value for variable
    at: release.auto.tfvars:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
