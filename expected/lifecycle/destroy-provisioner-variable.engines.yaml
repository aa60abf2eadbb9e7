# What real releases said. Written by `tfcase bless --engine`.
input: 1371648a9f21a97c51b19865d11b85c0
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:15: Unknown token: 5:15 IDENT destroy'
- releases:
  - terraform@0.12.31
  said:
  - error: Invalid resource type
    at: main.tf:3
  - warning: External references from destroy provisioners are deprecated
    at: main.tf:6
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid reference from destroy provisioner
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
