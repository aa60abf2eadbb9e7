# What real releases said. Written by `tfcase bless --engine`.
input: 1a5b0627c025be9ea6aa8dfb8a8ae0b8
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT bool'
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
  - error: Unsupported block type
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5
  said: []
