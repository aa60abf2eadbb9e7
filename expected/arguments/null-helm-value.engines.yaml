# What real releases said. Written by `tfcase bless --engine`.
input: 7d5f01a11a592291ce9b8ce290c8a4e5
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
  said:
  - error: 'Error parsing main.tf: At 5:10: error while trying to parse object within list: At 5:56: Unknown token: 5:56 IDENT null'
- releases:
  - terraform@0.12.31 with helm 1.2.0
  - terraform@0.13.7 with helm 1.2.0
  said:
  - error: Unsupported argument
    at: main.tf:5
- releases:
  - terraform@1.3.9 with helm 3.1.2
  - terraform@1.5.7 with helm 3.1.2
  - terraform@1.9.8 with helm 3.1.2
  - terraform@1.13.5 with helm 3.1.2
  - terraform@1.15.5 with helm 3.1.2
  - opentofu@1.9.1 with helm 3.1.2
  - opentofu@1.11.5 with helm 3.1.2
  said: []
