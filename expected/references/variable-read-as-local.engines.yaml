# What real releases said. Written by `tfcase bless --engine`.
input: a16533a563ab04c4344cea38fe9aae12
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:11: Unknown token: 4:11 IDENT local.zone'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Reference to undeclared local value
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
