# What real releases said. Written by `tfcase bless --engine`.
input: 90365394404d2f5c3b237695842d0071
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - opentofu@1.11.5
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Unsupported argument
    at: size.tftest.hcl:3
  - error: Duplicate "run" block names
    at: size.tftest.hcl:7
- releases:
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: size.tftest.hcl:3
