# What real releases said. Written by `tfcase bless --engine`.
input: 5b8dbc11c6caaebc464fb338ec5ce00d
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error parsing main.tf: At 8:14: Unknown token: 8:14 IDENT random_uuid.id'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  - terraform@1.3.9 with random 3.9.0
  said:
  - error: Unsupported block type
    at: main.tf:7
- releases:
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid import provider argument
    at: main.tf:10
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
