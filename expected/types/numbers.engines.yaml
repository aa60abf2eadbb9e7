# What real releases said. Written by `tfcase bless --engine`.
input: b57cd4b0dc5ed096811a96b60f63dc4a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:9: error parsing list, expected comma or list end, got: ADD'
- releases:
  - terraform@0.12.31
  said:
  - error: Call to unknown function
    detail: There is no function named "sum".
    at: main.tf:12
- releases:
  - terraform@0.13.7
  said:
  - error: Invalid function argument
    at: main.tf:12
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:16
