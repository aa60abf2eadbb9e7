# What real releases said. Written by `tfcase bless --engine`.
input: b59e37dee92baecff6def3e097cc2d8f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 5:18: Unknown token: 5:18 IDENT each.key'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  skipped: no pinned provider meets its requirements
- releases:
  - terraform@1.3.9 with cloudinit 2.4.0
  - terraform@1.5.7 with cloudinit 2.4.0
  - terraform@1.9.8 with cloudinit 2.4.0
  - terraform@1.13.5 with cloudinit 2.4.0
  - terraform@1.15.5 with cloudinit 2.4.0
  - opentofu@1.9.1 with cloudinit 2.4.0
  - opentofu@1.11.5 with cloudinit 2.4.0
  said:
  - error: Reference to "each" in context without for_each
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with cloudinit 2.4.0
  said: []
