# What real releases said. Written by `tfcase bless --engine`.
input: c737943dde6cd5277c5b785654246c96
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said: []
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  said:
  - error: Invalid provider version number
    at: .terraform.lock.hcl:2
  - error: Invalid provider version number
    at: .terraform.lock.hcl:2
- releases:
  - opentofu@1.11.5 with random 3.9.0
  said:
  - warning: Dependency lock file entries automatically updated
  - error: Invalid provider version number
    at: .terraform.lock.hcl:2
  - error: Invalid provider version number
    at: .terraform.lock.hcl:2
