# What real releases said. Written by `tfcase bless --engine`.
input: d931be77fd73cb917856be09bf2ac9c2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:17: nested object expected: LBRACE got: ASSIGN'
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
  - error: Invalid block definition
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
