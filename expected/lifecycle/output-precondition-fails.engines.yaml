# What real releases said. Written by `tfcase bless --engine`.
input: adf6b1104cf2367841d26f9f12ba7cf0
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT local.zones'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported block type
    at: main.tf:7
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Module output value precondition failed
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5
  said: []
