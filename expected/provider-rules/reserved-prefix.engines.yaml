# What real releases said. Written by `tfcase bless --engine`.
input: edb44afc29b90144b2553f0932d9ebba
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said: []
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: '"name" cannot begin with "internal-": "internal-wiki"'
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
