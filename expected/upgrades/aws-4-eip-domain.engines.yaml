# What real releases said. Written by `tfcase bless --engine`.
input: 77eeb01428b78c92efa6296afd791180
results:
- releases:
  - terraform@0.11.14 with aws 4.67.0
  skipped: the release cannot run this version of the provider
- releases:
  - terraform@0.12.31 with aws 4.67.0
  - terraform@0.13.7 with aws 4.67.0
  - terraform@1.3.9 with aws 4.67.0
  - terraform@1.5.7 with aws 4.67.0
  - terraform@1.9.8 with aws 4.67.0
  - terraform@1.13.5 with aws 4.67.0
  - terraform@1.15.5 with aws 4.67.0
  - opentofu@1.9.1 with aws 4.67.0
  - opentofu@1.11.5 with aws 4.67.0
  said:
  - error: Value for unconfigurable attribute
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with aws 4.67.0
  said: []
