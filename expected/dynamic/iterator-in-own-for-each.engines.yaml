# What real releases said. Written by `tfcase bless --engine`.
input: 79cd9bef206cd73c215965dd30e8cafd
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 10:17: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Reference to undeclared resource
    at: main.tf:10
  - error: Unknown variable
    detail: There is no variable named "local".
    at: main.tf:10
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
