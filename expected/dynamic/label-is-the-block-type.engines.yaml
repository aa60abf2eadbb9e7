# What real releases said. Written by `tfcase bless --engine`.
input: 845a22d95148ab059122ca6348416ea8
results:
- releases:
  - terraform@0.11.14 with archive 1.3.0
  said:
  - error: 'Error parsing main.tf: At 8:18: Unknown token: 8:18 IDENT scripts.value'
- releases:
  - terraform@0.12.31 with archive 1.3.0
  - terraform@0.13.7 with archive 1.3.0
  - terraform@1.3.9 with archive 2.8.0
  - terraform@1.5.7 with archive 2.8.0
  - terraform@1.9.8 with archive 2.8.0
  - terraform@1.13.5 with archive 2.8.0
  - terraform@1.15.5 with archive 2.8.0
  - opentofu@1.9.1 with archive 2.8.0
  - opentofu@1.11.5 with archive 2.8.0
  said:
  - error: Unsupported block type
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with archive 2.8.0
  said: []
