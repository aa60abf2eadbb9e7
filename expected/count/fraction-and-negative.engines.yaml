# What real releases said. Written by `tfcase bless --engine`.
input: 6834b37aebdd121982d8249f35166664
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:13: expected ''/'' for comment'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:1
  - error: Invalid count argument
    at: main.tf:2
  - error: Invalid resource type
    at: main.tf:5
  - error: Invalid count argument
    at: main.tf:6
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid count argument
    at: main.tf:2
  - error: Invalid count argument
    at: main.tf:6
