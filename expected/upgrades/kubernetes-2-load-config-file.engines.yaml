# What real releases said. Written by `tfcase bless --engine`.
input: 12b8d5d5146aaacdc35fdfddaee49592
results:
- releases:
  - terraform@0.11.14 with kubernetes 1.13.3
  - terraform@0.12.31 with kubernetes 1.13.3
  - terraform@0.13.7 with kubernetes 1.13.3
  said: []
- releases:
  - terraform@1.3.9 with kubernetes 3.1.0
  - terraform@1.5.7 with kubernetes 3.1.0
  - terraform@1.9.8 with kubernetes 3.1.0
  - terraform@1.13.5 with kubernetes 3.1.0
  - terraform@1.15.5 with kubernetes 3.1.0
  - opentofu@1.9.1 with kubernetes 3.1.0
  - opentofu@1.11.5 with kubernetes 3.1.0
  said:
  - error: Unsupported argument
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with kubernetes 3.1.0
  said: []
