# What real releases said. Written by `tfcase bless --engine`.
input: d02e8a7c7bd60dcedeeb4520bfbcb0b1
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  said:
  - error: 'resource ''null_resource.a'' config: unknown variable referenced: ''name''; define it with a ''variable'' block'
- releases:
  - terraform@1.15.5 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: Reference to undeclared input variable
    at: child/main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
