# What real releases said. Written by `tfcase bless --engine`.
input: 8d7a610ac141a46a472750e4dfdf9178
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid "command" keyword
    at: tests/size.tftest.hcl:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
