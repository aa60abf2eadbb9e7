# What real releases said. Written by `tfcase bless --engine`.
input: 290f21b0ea74187e9c74ca2857541575
results:
- releases:
  - terraform@0.11.14 with archive 1.3.0
  said:
  - error: 'Error parsing main.tf: At 7:16: Unknown token: 7:16 IDENT var.pages'
- releases:
  - terraform@0.12.31 with archive 1.3.0
  - terraform@0.13.7 with archive 1.3.0
  said:
  - error: Unsupported argument
    at: main.tf:16
- releases:
  - terraform@1.3.9 with archive 2.8.0
  - terraform@1.5.7 with archive 2.8.0
  - terraform@1.9.8 with archive 2.8.0
  - terraform@1.13.5 with archive 2.8.0
  - terraform@1.15.5 with archive 2.8.0
  - opentofu@1.9.1 with archive 2.8.0
  - opentofu@1.11.5 with archive 2.8.0
  said: []
fixed:
- releases:
  - terraform@1.15.5 with archive 2.8.0
  said: []
