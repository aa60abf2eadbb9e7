# What real releases said. Written by `tfcase bless --engine`.
input: 3af41dad0dbd1155b425a9860f6cbfbf
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 2:13: Unknown token: 2:13 IDENT flatten'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  said:
  - error: Error in function call
    at: main.tf:2
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said: []
