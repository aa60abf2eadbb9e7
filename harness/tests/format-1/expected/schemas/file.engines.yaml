# What real releases said. Written by `tfcase bless --engine`.
input: 24a9b9d6448aabcd05f97bb5ee9a3b33
results:
- releases:
  - terraform@0.11.14
  - terraform@1.15.5
  - opentofu@1.11.5
  skipped: a schema file has no provider to run
