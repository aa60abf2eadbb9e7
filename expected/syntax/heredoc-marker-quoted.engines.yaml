# What real releases said. Written by `tfcase bless --engine`.
input: ba04b1d569befa1b2ea612240905e2a7
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:19: literal not terminated'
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
  - error: Invalid expression
    at: main.tf:2
  - error: Invalid block definition
    at: main.tf:3
  - error: Unexpected "echo" block
    at: main.tf:3
  - error: Argument or block definition required
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
