# What real releases said. Written by `tfcase bless --engine`.
input: be7b28ccd725842163541548f3c7dc10
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 4:22: Unknown token: 4:22 IDENT all'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  said:
  - error: Unsupported lifecycle block
    at: main.tf:3
- releases:
  - terraform@1.3.9 with local 2.9.0
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - terraform@1.13.5 with local 2.9.0
  - terraform@1.15.5 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  - opentofu@1.11.5 with local 2.9.0
  said:
  - error: Invalid data resource lifecycle argument
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5 with local 2.9.0
  said: []
