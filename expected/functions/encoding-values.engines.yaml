# What real releases said. Written by `tfcase bless --engine`.
input: 0dc22997a1f0cc429831fcdab6469ea3
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:5: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31
  said:
  - error: Call to unknown function
    at: main.tf:5
  - error: Call to unknown function
    at: main.tf:6
  - error: Error in function call
    at: main.tf:10
- releases:
  - terraform@0.13.7
  said:
  - error: Call to unknown function
    at: main.tf:5
  - error: Call to unknown function
    at: main.tf:6
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid index
    at: main.tf:15
