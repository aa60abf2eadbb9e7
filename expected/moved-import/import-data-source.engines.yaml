# What real releases said. Written by `tfcase bless --engine`.
input: 234ec534642f594f849a1a3050619415
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:8: Unknown token: 2:8 IDENT data.local_file.key'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Unsupported block type
    at: main.tf:1
- releases:
  - terraform@1.5.7
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Invalid import address
    at: main.tf:2
