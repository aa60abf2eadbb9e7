# What real releases said. Written by `tfcase bless --engine`.
input: dac8d84c925dd0cf5bbd6f72fe100cd8
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading modules: module boot: Error parsing .terraform/modules/88fd9292801241d6af0b353cddfd2cbf/main.tf: At 2:11: Unknown token: 2:11 IDENT file'
- releases:
  - terraform@0.12.31
  said:
  - error: Error in function call
    at: boot/main.tf:2
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Invalid function argument
    at: boot/main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
