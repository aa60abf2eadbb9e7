# What real releases said. Written by `tfcase bless --engine`.
input: 9e7158cc8ce6d802af6ad1803eda8564
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:15: Unknown token: 2:15 IDENT string'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Unsupported argument
    at: main.tf:4
- releases:
  - terraform@1.3.9 with cloudinit 2.4.0
  - terraform@1.5.7 with cloudinit 2.4.0
  - terraform@1.13.5 with cloudinit 2.4.0
  - terraform@1.15.5 with cloudinit 2.4.0
  - opentofu@1.9.1 with cloudinit 2.4.0
  - opentofu@1.11.5 with cloudinit 2.4.0
  said: []
- releases:
  - terraform@1.9.8 with cloudinit 2.4.0
  said:
  - error: Invalid dynamic for_each value
    at: main.tf:9
