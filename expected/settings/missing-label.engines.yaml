# What real releases said. Written by `tfcase bless --engine`.
input: cc034d0315dd911d9bf1c51ea42f50f6
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf: position 1:10: resource must be followed by exactly two strings, a type and a name'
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
  - error: Missing name for resource
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
