# What real releases said. Written by `tfcase bless --engine`.
input: 69b76b58f1b9588cacba45c7c73abef8
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 6:21: Unknown token: 6:21 IDENT data.local_file.notes.content'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  - terraform@1.3.9 with local 2.9.0
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - terraform@1.13.5 with local 2.9.0
  - terraform@1.15.5 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  - opentofu@1.11.5 with local 2.9.0
  said:
  - error: Reference to scoped resource
    at: main.tf:12
