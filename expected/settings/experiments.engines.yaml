# What real releases said. Written by `tfcase bless --engine`.
input: ac68836009bd68e20f0cd3215f09da84
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:18: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unknown experiment keyword
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Experiment has concluded
    at: main.tf:2
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Module uses experimental features
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
