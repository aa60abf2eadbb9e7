# What real releases said. Written by `tfcase bless --engine`.
input: d59961eb6654d04282608a36de6a376f
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'variable[channel]: invalid key: const'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.15.5
  said:
  - error: No value for required variable
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5
  said: []
