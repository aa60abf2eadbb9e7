# What real releases said. Written by `tfcase bless --engine`.
input: c076fe7d1643a522d8dcc9288c146368
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:12: Unknown token: 4:12 IDENT terraform_data.choice.output'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  said:
  - error: Unsuitable value type
    at: main.tf:4
  - error: Variables not allowed
    at: main.tf:4
- releases:
  - terraform@1.15.5
  said:
  - error: Invalid module source
    at: main.tf:4
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Dynamic value in static context
    at: main.tf:4
