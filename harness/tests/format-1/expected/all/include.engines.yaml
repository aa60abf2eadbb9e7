# What real releases said. Written by `tfcase bless --engine`.
input: eeca14176c53ce4cf04393aa4002a09c
results:
- releases:
  - terraform@0.11.14
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
