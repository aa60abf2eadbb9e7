# What real releases said. Written by `tfcase bless --engine`.
input: 372aa096c2253be6e28ed7ca16c5daf5
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'output "url": invalid keys: deprecated'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: main.tf:3
- releases:
  - terraform@1.15.5
  said:
  - error: Root module output deprecated
    at: main.tf:3
- releases:
  - opentofu@1.11.5
  said: []
fixed:
- releases:
  - terraform@1.15.5
  said: []
