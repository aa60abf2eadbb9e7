# What real releases said. Written by `tfcase bless --engine`.
input: 29f273512799fddc15902007cccdd38c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'local.list: local.list: invalid variable syntax: "x". Did you mean ''var.x''? If this is part of inline `template` parameter then you must escape the interpolatio...'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unexpected endif directive
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
