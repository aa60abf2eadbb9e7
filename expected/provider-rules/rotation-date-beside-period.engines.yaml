# What real releases said. Written by `tfcase bless --engine`.
input: a266e37aed5cbb0e6eba6fe01da1fe28
results:
- releases:
  - terraform@0.11.14
  skipped: no pinned provider meets its requirements
- releases:
  - terraform@0.12.31 with time 0.5.0
  - terraform@0.13.7 with time 0.5.0
  - terraform@1.3.9 with time 0.14.0
  - terraform@1.5.7 with time 0.14.0
  - terraform@1.9.8 with time 0.14.0
  - terraform@1.13.5 with time 0.14.0
  - terraform@1.15.5 with time 0.14.0
  - opentofu@1.9.1 with time 0.14.0
  - opentofu@1.11.5 with time 0.14.0
  said: []
