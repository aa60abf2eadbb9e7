# What real releases said. Written by `tfcase bless --engine`.
input: cd319627c0596286d259cde9ca72609a
results:
- releases:
  - terraform@0.11.14
  said: []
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
  - error: Duplicate argument
    at: main.tf.json:5
fixed:
- releases:
  - terraform@1.15.5
  said: []
