# What real releases said. Written by `tfcase bless --engine`.
input: fdd2c5877263f38d967a62083e4d4564
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error loading main.tf.json: error parsing local value "size" at -: parse error at 1:5: expected "}" but found integer 2'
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
  - error: Extra characters after interpolation expression
    at: main.tf.json:3
fixed:
- releases:
  - terraform@1.15.5
  said: []
