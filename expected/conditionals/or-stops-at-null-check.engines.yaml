# What real releases said. Written by `tfcase bless --engine`.
input: d331f5f1e07b9ebabe72bafb49113680
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:12: Unknown token: 2:12 IDENT null'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Attempt to get attribute from null value
    at: main.tf:3
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
