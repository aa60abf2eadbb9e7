# What real releases said. Written by `tfcase bless --engine`.
input: a725dec184c74696afe3611fe5e6936c
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'variable[token]: invalid key: ephemeral'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - opentofu@1.9.1
  said:
  - error: Unsupported argument
    at: main.tf:2
- releases:
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.11.5
  said: []
