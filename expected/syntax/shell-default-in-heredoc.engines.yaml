# What real releases said. Written by `tfcase bless --engine`.
input: a6489f07b843c4b67100a3b2023788ca
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf: error parsing local value "script" at 2:12: parse error at 1:14: expected "}" but found ":"'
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
  - error: Extra characters after interpolation expression
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
