# What real releases said. Written by `tfcase bless --engine`.
input: 66a154d55e4552759951a4f123ff191d
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT map'
- releases:
  - terraform@0.12.31 with helm 1.2.0
  - terraform@0.13.7 with helm 1.2.0
  said: []
- releases:
  - terraform@1.3.9 with helm 3.1.2
  - terraform@1.5.7 with helm 3.1.2
  - terraform@1.9.8 with helm 3.1.2
  - terraform@1.13.5 with helm 3.1.2
  - terraform@1.15.5 with helm 3.1.2
  - opentofu@1.9.1 with helm 3.1.2
  - opentofu@1.11.5 with helm 3.1.2
  said:
  - error: Unsupported block type
    at: main.tf:9
fixed:
- releases:
  - terraform@1.15.5 with helm 3.1.2
  said: []
