# What real releases said. Written by `tfcase bless --engine`.
input: c22457e0bdf5a4516845d88a8ad753ed
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:5: unexpected token while parsing list: IDENT'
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
  - error: Unsupported attribute
    at: main.tf:3
  - error: Unsupported attribute
    at: main.tf:3
  - error: Invalid index
    at: main.tf:4
  - error: Unsupported attribute
    at: main.tf:5
  - error: Unsupported attribute
    at: main.tf:5
  - error: Invalid index
    at: main.tf:6
