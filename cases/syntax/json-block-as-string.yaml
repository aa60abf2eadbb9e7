title: In JSON, the inside of a block is an object
files:
  main.tf.json: |
    {
      "variable": { "size": "small" }
    }
expect:
  - code: wrong-json-shape
    summary: Incorrect JSON value type
    near: size
fixed:
  main.tf.json: |
    {
      "variable": { "size": { "default": "small" } }
    }
