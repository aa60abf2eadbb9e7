# What real releases said. Written by `tfcase bless --engine`.
input: 570e530baeadb1b1d8bec94cef4e6610
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Unknown root level key: outputs'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Extraneous JSON object property
    at: main.tf.json:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
