# What real releases said. Written by `tfcase bless --engine`.
input: 006a6d8f97b3d79d145d47c8de4ab67f
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 10:16: Unknown token: 10:16 IDENT local.devices'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Incorrect attribute value type
    at: main.tf:12
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
