# What real releases said. Written by `tfcase bless --engine`.
input: 44c1c3f79b1a4f8667dafcd38a2b02c8
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said: []
- releases:
  - terraform@0.12.31 with null 2.1.2
  - terraform@0.13.7 with null 2.1.2
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Unsupported argument
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
