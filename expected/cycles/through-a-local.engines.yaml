# What real releases said. Written by `tfcase bless --engine`.
input: 78014ee89adc94f724de1654761921c4
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT local.label'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  said:
  - error: Invalid resource type
    at: main.tf:5
- releases:
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: 'Cycle: local.label (expand), terraform_data.node'
fixed:
- releases:
  - terraform@1.15.5
  said: []
