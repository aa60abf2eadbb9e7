# What real releases said. Written by `tfcase bless --engine`.
input: df543c721e827859cf6f7341665aa1d5
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'output.ok: output ok is not a valid type (bool)'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said: []
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid block definition
    at: main.tofu:1
  - error: Unsupported block type
    at: main.tofu:1
