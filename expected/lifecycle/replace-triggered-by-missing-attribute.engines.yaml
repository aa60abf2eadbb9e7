# What real releases said. Written by `tfcase bless --engine`.
input: bc4fb9564a81960fcd785d9be434df27
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'Error parsing main.tf: At 5:29: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: Unsupported argument
    at: main.tf:5
- releases:
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said: []
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
