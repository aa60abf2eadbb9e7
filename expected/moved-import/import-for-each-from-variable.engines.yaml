# What real releases said. Written by `tfcase bless --engine`.
input: f1b1d0196b08ae24223a2f334f01ee21
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT map'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  said:
  - error: Unsupported block type
    at: main.tf:10
- releases:
  - terraform@1.5.7 with random 3.9.0
  said:
  - error: Unsupported argument
    at: main.tf:11
  - error: Invalid expression
    at: main.tf:12
  - error: Unsuitable value type
    at: main.tf:13
  - error: Variables not allowed
    at: main.tf:13
- releases:
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said: []
