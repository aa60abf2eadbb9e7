# What real releases said. Written by `tfcase bless --engine`.
input: 1948de68d49ae0dcfeb3f3d571afd00c
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT bool'
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Invalid expression
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
