# What real releases said. Written by `tfcase bless --engine`.
input: 2f20638d9c76c14b9d9131e8f96a3444
results:
- releases:
  - terraform@0.11.14 with random 2.3.0
  said:
  - error: 'Error loading main.tf.json: Variable ''greeting'' type must be one of [string, map, list] - ''object({ text = string, loud = optional(bool, false) })'' is not a val...'
- releases:
  - terraform@0.12.31 with random 2.3.0
  - terraform@0.13.7 with random 2.3.0
  said:
  - error: Invalid type specification
    at: main.tf.json:4
  - error: Extraneous JSON object property
    at: main.tf.json:30
- releases:
  - terraform@1.3.9 with random 3.9.0
  said:
  - error: Invalid resource type
    at: main.tf.json:24
  - error: Invalid resource type
    at: main.tf.json:37
- releases:
  - terraform@1.5.7 with random 3.9.0
  - terraform@1.9.8 with random 3.9.0
  - terraform@1.13.5 with random 3.9.0
  - terraform@1.15.5 with random 3.9.0
  - opentofu@1.9.1 with random 3.9.0
  - opentofu@1.11.5 with random 3.9.0
  said: []
