# What real releases said. Written by `tfcase bless --engine`.
input: b2b731fc0078d2249135763991b63648
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 1:25: Unknown token: 1:25 IDENT var.undeclared'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Reference to undeclared input variable
    at: main.tf:1
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
