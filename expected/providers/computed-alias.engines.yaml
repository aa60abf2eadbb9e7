# What real releases said. Written by `tfcase bless --engine`.
input: db8c2f6f1ad994e95b3cd6b71448ea79
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said: []
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: Invalid provider configuration alias
  - error: Unsuitable value type
    at: main.tf:6
  - error: Variables not allowed
    at: main.tf:6
- releases:
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid provider configuration alias
  - error: Variables not allowed
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
