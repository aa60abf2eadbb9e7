# What real releases said. Written by `tfcase bless --engine`.
input: 47b59cce8b8d6d8627b48b4574fa6ab1
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 10:18: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  - terraform@1.3.9 with local 2.9.0
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  - opentofu@1.11.5 with local 2.9.0
  said:
  - error: Unsupported block type
    at: main.tf:1
  - error: Unsupported block type
    at: main.tf:9
- releases:
  - terraform@1.13.5 with local 2.9.0
  said: []
- releases:
  - terraform@1.15.5 with local 2.9.0
  said:
  - error: Invalid "event" value after_updates
    at: main.tf:10
fixed:
- releases:
  - terraform@1.15.5 with local 2.9.0
  said: []
