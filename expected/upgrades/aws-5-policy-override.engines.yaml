# What real releases said. Written by `tfcase bless --engine`.
input: 100d6ddf464b24bc3e6933a2a0289e64
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said: []
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: 'expected "override_json" to be an empty string: got {}'
    at: main.tf:2
  - warning: Argument is deprecated
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
