# What real releases said. Written by `tfcase bless --engine`.
input: 3be063eaa485df33dabd0b957125f9fb
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT list'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: Unknown variable
    detail: There is no variable named "var".
    at: main.tf:10
  - error: Reference to undeclared resource
    at: main.tf:15
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Insufficient default_action blocks
    at: main.tf:5
  - error: Unknown variable
    detail: There is no variable named "var".
    at: main.tf:10
  - error: Reference to undeclared resource
    at: main.tf:15
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
