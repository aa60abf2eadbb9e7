# What real releases said. Written by `tfcase bless --engine`.
input: 14f6fbcede59a586b60782c77961cec3
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing address ''terraform_data.web_${terraform.workspace}'': invalid resource address "terraform_data.web_${terraform.workspace}"'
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
  - error: Invalid resource name
    at: main.tf:1
  - error: Invalid string literal
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
