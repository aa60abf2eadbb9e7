# What real releases said. Written by `tfcase bless --engine`.
input: fcd0d79539ce5c8cd53088dd830e03d3
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 7:12: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said: []
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said:
  - error: Invalid index
    at: main.tf:9
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
