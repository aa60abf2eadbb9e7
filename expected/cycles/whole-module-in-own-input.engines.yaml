# What real releases said. Written by `tfcase bless --engine`.
input: 0f2356b1d73c13d1936bda39ab19df3a
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT module.by_output.fixed'
- releases:
  - terraform@0.12.31
  said: []
- releases:
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  said:
  - error: 'Cycle: module.as_whole (close), module.as_whole.var.text (expand)'
- releases:
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: 'Cycle: module.as_whole (close), module.as_whole.var.text (expand, input), module.as_whole.var.text (expand, reference)'
