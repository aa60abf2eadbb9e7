# What real releases said. Written by `tfcase bless --engine`.
input: ba94480fc4aec0bced221c8bb7f927c8
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:5: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    detail: There is no function named "alltrue".
    at: main.tf:8
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:8
