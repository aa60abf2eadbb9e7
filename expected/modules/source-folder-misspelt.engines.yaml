# What real releases said. Written by `tfcase bless --engine`.
input: 808b861422863e4cf70863fa22f33ab6
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT module.network.id'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Failed to read module directory
  - error: Unreadable module directory
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unreadable module directory
  - error: Unreadable module directory
fixed:
- releases:
  - terraform@1.15.5
  said: []
