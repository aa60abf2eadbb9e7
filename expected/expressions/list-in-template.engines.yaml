# What real releases said. Written by `tfcase bless --engine`.
input: 40a7e3b1d3686e0fa360e5dbcffa2506
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf: error parsing local value "line" at 2:10: parse error at 1:10: expected expression but found "["'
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
  - error: Invalid template interpolation value
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
