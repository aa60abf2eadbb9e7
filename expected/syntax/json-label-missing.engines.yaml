# What real releases said. Written by `tfcase bless --engine`.
input: 926ebc816b1ce8e329fd3933bab45947
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf.json: position -: resource must be followed by exactly two strings, a type and a name'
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
  - error: Missing block label
    at: main.tf.json:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
