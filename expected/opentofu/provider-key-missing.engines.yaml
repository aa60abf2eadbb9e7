# What real releases said. Written by `tfcase bless --engine`.
input: aaa8ff036f8f9dc70911ee159abe4d7f
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'Error parsing main.tf: At 7:14: Unknown token: 7:14 IDENT toset'
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  said:
  - error: Reserved argument name in provider block
    at: main.tf:7
- releases:
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Invalid resource provider configuration
    at: main.tf:11
