# What real releases said. Written by `tfcase bless --engine`.
input: 66b39b1a2ff53df07fc899cecc71dfd3
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:11: Unknown token: 2:11 IDENT provider'
- releases:
  - terraform@0.12.31 with time 0.5.0
  - terraform@0.13.7 with time 0.5.0
  - terraform@1.3.9 with time 0.14.0
  - terraform@1.5.7 with time 0.14.0
  said:
  - error: Missing newline after argument
    at: main.tf:2
- releases:
  - terraform@1.9.8 with time 0.14.0
  - terraform@1.13.5 with time 0.14.0
  - terraform@1.15.5 with time 0.14.0
  said:
  - error: Unknown provider function
    at: main.tf:2
- releases:
  - opentofu@1.9.1 with time 0.14.0
  - opentofu@1.11.5 with time 0.14.0
  said:
  - error: Unknown function provider
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with time 0.14.0
  said: []
