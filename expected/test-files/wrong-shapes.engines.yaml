# What real releases said. Written by `tfcase bless --engine`.
input: d27f8efe44301f70acef3e1b0a79145f
results:
- releases:
  - terraform@0.11.14
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  said: []
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: Unsupported block type
    at: size.tftest.hcl:1
  - error: Missing required argument
    at: size.tftest.hcl:6
  - error: Invalid override target
    at: size.tftest.hcl:11
  - error: Duplicate "run" block names
    at: size.tftest.hcl:15
  - error: Multiple "variables" blocks
    at: size.tftest.hcl:17
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported block type
    at: size.tftest.hcl:1
  - error: Missing required argument
    at: size.tftest.hcl:6
  - error: Multiple "variables" blocks
    at: size.tftest.hcl:17
