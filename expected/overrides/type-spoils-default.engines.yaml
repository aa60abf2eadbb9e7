# What real releases said. Written by `tfcase bless --engine`.
input: 06dbeff2cea2739ba6e97ad81b3acbb2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing override.tf: At 2:10: Unknown token: 2:10 IDENT number'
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
  - error: Invalid default value for variable
    at: override.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
