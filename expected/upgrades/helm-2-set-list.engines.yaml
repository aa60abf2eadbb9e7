# What real releases said. Written by `tfcase bless --engine`.
input: 251a383235cdb746cc255eb1be83ef6d
results:
- releases:
  - terraform@0.11.14 with helm 2.17.0
  skipped: the release cannot run this version of the provider
- releases:
  - terraform@0.12.31 with helm 2.17.0
  - terraform@0.13.7 with helm 2.17.0
  - terraform@1.3.9 with helm 2.17.0
  - terraform@1.5.7 with helm 2.17.0
  - terraform@1.9.8 with helm 2.17.0
  - terraform@1.13.5 with helm 2.17.0
  - terraform@1.15.5 with helm 2.17.0
  - opentofu@1.9.1 with helm 2.17.0
  - opentofu@1.11.5 with helm 2.17.0
  said:
  - error: Unsupported argument
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with helm 2.17.0
  said: []
