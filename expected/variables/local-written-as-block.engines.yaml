# What real releases said. Written by `tfcase bless --engine`.
input: 55b053877db70eb9367eff536612cea5
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 8:11: Unknown token: 8:11 IDENT local.tags.team'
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
  - error: Unexpected "tags" block
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
