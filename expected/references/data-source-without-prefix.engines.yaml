# What real releases said. Written by `tfcase bless --engine`.
input: 1420c7147c499fc7de3aa1ff50338d53
results:
- releases:
  - terraform@0.11.14 with local 1.4.0
  said:
  - error: 'Error parsing main.tf: At 6:11: Unknown token: 6:11 IDENT local_file.notes.content'
- releases:
  - terraform@0.12.31 with local 1.4.0
  - terraform@0.13.7 with local 1.4.0
  - terraform@1.3.9 with local 2.9.0
  - terraform@1.5.7 with local 2.9.0
  - terraform@1.9.8 with local 2.9.0
  - terraform@1.13.5 with local 2.9.0
  - terraform@1.15.5 with local 2.9.0
  - opentofu@1.9.1 with local 2.9.0
  - opentofu@1.11.5 with local 2.9.0
  said:
  - error: Reference to undeclared resource
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with local 2.9.0
  said: []
