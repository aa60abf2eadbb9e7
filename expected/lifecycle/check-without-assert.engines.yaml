# What real releases said. Written by `tfcase bless --engine`.
input: 1c765a6c3b49cf572f77e009b4a32df5
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Unknown root level key: check'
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
  - error: Zero assert blocks
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5 with local 2.9.0
  said: []
