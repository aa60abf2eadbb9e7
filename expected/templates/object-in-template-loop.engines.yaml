# What real releases said. Written by `tfcase bless --engine`.
input: 17547f4b982d1671d1ef4938bd9f8867
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'local.listing: local.listing: invalid variable syntax: "name". Did you mean ''var.name''? If this is part of inline `template` parameter then you must escape the ...'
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
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
