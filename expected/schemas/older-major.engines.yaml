# What real releases said. Written by `tfcase bless --engine`.
input: efe933119a42c76dc69a97272d91740e
results:
- releases:
  - terraform@0.11.14 with helm 1.2.0
  said:
  - error: 'helm_release.ingress: : invalid or unknown key: wiat'
- releases:
  - terraform@0.12.31 with helm 1.2.0
  - terraform@0.13.7 with helm 1.2.0
  - terraform@1.3.9 with helm 3.1.2
  - terraform@1.5.7 with helm 3.1.2
  - terraform@1.9.8 with helm 3.1.2
  - terraform@1.13.5 with helm 3.1.2
  - terraform@1.15.5 with helm 3.1.2
  - opentofu@1.9.1 with helm 3.1.2
  - opentofu@1.11.5 with helm 3.1.2
  skipped: no pinned provider meets its requirements
