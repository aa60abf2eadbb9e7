# What real releases said. Written by `tfcase bless --engine`.
input: 534d434c713ab9ed30bd91769072e415
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 9:5: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  said:
  - warning: Provider source not supported in Terraform v0.12
    at: main.tf:3
  - error: Missing item separator
    at: main.tf:9
- releases:
  - terraform@0.13.7
  - terraform@1.5.7
  said:
  - error: Missing item separator
    at: main.tf:9
- releases:
  - terraform@1.3.9
  said:
  - error: Missing item separator
- releases:
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:15
- releases:
  - opentofu@1.9.1
  said: []
