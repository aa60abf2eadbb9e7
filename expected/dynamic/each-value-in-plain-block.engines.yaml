# What real releases said. Written by `tfcase bless --engine`.
input: b2b785bda5d131bf72a7b0427ce4ed6d
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:15: Unknown token: 3:15 IDENT each.value'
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
  - error: each.value cannot be used in this context
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with cloudinit 2.4.0
  said: []
