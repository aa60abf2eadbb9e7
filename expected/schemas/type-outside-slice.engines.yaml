# What real releases said. Written by `tfcase bless --engine`.
input: aae195a001a02298c7a90ebf4912308a
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
  said:
  - warning: 'data.helm_repository.stable: This resource is deprecated and will be removed in the next major version.'
- releases:
  - terraform@0.12.31 with helm 1.2.0
  - terraform@0.13.7 with helm 1.2.0
  - terraform@1.3.9 with helm 1.2.0
  - terraform@1.5.7 with helm 1.2.0
  - terraform@1.9.8 with helm 1.2.0
  - terraform@1.13.5 with helm 1.2.0
  - terraform@1.15.5 with helm 1.2.0
  - opentofu@1.9.1 with helm 1.2.0
  - opentofu@1.11.5 with helm 1.2.0
  said:
  - warning: This resource is deprecated and will be removed in the next major version.
    at: main.tf:1
