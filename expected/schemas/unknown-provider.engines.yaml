# What real releases said. Written by `tfcase bless --engine`.
input: 5ba2e9508d2c9ad64f420a252ecc24ec
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 12:10: Unknown token: 12:10 IDENT widget_box.small.size'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  skipped: no pinned provider meets its requirements
