# What real releases said. Written by `tfcase bless --engine`.
input: cffa0e4be14e7268642b2ec95c3bfc0e
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 4:5: error parsing list, expected comma or list end, got: STRING'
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
  - error: Missing item separator
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
