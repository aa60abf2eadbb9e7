# What real releases said. Written by `tfcase bless --engine`.
input: 9c1ec82632131ebb978d94aae29037a9
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:20: illegal char escape'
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
  - error: Invalid escape sequence
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
