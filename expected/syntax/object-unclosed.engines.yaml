# What real releases said. Written by `tfcase bless --engine`.
input: 3139e112d81506336809b2c478909b1f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: object expected closing RBRACE got: EOF'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Argument or block definition required
    at: main.tf:5
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unclosed configuration block
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
