# What real releases said. Written by `tfcase bless --engine`.
input: e8f3335ca2ad457c9aaf0ba37a25412a
results:
- releases:
  - terraform@0.11.14
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
