# What real releases said. Written by `tfcase bless --engine`.
input: a96e61216f5fb951df462cd38dce5a05
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 2:34: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: Unsupported argument
    at: main.tf:2
  - error: Unsupported argument
    at: main.tf:6
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Too many list items
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
