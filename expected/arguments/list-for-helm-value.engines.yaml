# What real releases said. Written by `tfcase bless --engine`.
input: aabd548c099b67c52a7f397cde30d595
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
  said:
  - error: 'helm_release.ingress: set.0.value must be a single value, not a list'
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
  said:
  - error: Incorrect attribute value type
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with helm 3.1.2
  said: []
