# What real releases said. Written by `tfcase bless --engine`.
input: b64be08f93b4c6cdd99a67913bd56632
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'random_id.suffix: "hex": this field cannot be set'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: '"hex": this field cannot be set'
    at: main.tf:1
- releases:
  - terraform@1.3.9 with random 3.9.0
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said:
  - error: Invalid Configuration for Read-Only Attribute
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with random 3.9.0
  said: []
