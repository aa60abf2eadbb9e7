# What real releases said. Written by `tfcase bless --engine`.
input: f433ee864487e7eb73ffe79c1ae26168
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf.json: -: "variable" must be followed by a name'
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
  - error: Incorrect JSON value type
    at: main.tf.json:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
