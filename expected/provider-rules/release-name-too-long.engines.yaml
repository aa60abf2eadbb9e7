# What real releases said. Written by `tfcase bless --engine`.
input: ebb57a1be1073536e9674a7d4aad8390
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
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
  - error: Invalid Attribute Value Length
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with helm 3.1.2
  said: []
