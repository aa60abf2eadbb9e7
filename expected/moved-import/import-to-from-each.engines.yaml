# What real releases said. Written by `tfcase bless --engine`.
input: 2e22d2d914da2a8fd23a19f11fcdeb32
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 6:25: Unknown token: 6:25 IDENT random_id.first'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  said:
  - error: Unsupported block type
    at: main.tf:5
- releases:
  - terraform@1.5.7 with random 3.9.0
  said:
  - error: Unsupported argument
    at: main.tf:6
  - error: Unsuitable value type
    at: main.tf:8
  - error: Variables not allowed
    at: main.tf:8
- releases:
  - terraform@1.9.8 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  skipped: no pinned provider meets its requirements
- releases:
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  said:
  - error: Invalid address
    at: main.tf:7
  - error: Invalid import address
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
