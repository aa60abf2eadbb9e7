# What real releases said. Written by `tfcase bless --engine`.
input: e792d3243a35ac53f894793a73179d01
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module "cluster": "worker_count" is not a valid argument'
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
  said:
  - error: Unsupported argument
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5
  said: []
