# What real releases said. Written by `tfcase bless --engine`.
input: 5c347e2b8b44db8548234f07f4702658
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 5:20: Unknown token: 5:20 IDENT var.text'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  - terraform@1.3.9 with local 2.9.0
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - terraform@1.13.5 with local 2.9.0
  - terraform@1.15.5 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  - opentofu@1.11.5 with local 2.9.0
  said: []
