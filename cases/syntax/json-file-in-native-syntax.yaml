title: A file that ends in .tf.json holds a JSON object
files:
  main.tf.json: |
    variable "size" {}
expect:
  - code: invalid-json
    summary: Invalid JSON keyword
  - code: wrong-json-shape
    summary: Root value must be object
fixed:
  main.tf.json: null
  main.tf: |
    variable "size" {}
