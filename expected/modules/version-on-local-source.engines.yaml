# What real releases said. Written by `tfcase bless --engine`.
input: 60c87c9ddd563674dd85f68ff28df0f0
results:
- releases:
  - terraform@0.11.14
  said: []
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Invalid version constraint
- releases:
  - terraform@1.3.9
  said:
  - error: Invalid registry module source address
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid registry module source address
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
