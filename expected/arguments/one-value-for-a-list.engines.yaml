# What real releases said. Written by `tfcase bless --engine`.
input: b59e1f60219bdb56b061114485fe473f
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'random_shuffle.zones: input: should be a list'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Incorrect attribute value type
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
