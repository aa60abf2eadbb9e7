# What real releases said. Written by `tfcase bless --engine`.
input: f22f45d8ee0eb2cf14d4dc5ae168593d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf: position 1:10: ''variable'' name must match regular expression: (?i)\A[A-Z0-9_][A-Z0-9\-\_]*\z'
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
  - error: Invalid variable name
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
