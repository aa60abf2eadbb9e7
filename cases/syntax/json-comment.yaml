title: A comment in JSON is a property named `//`
files:
  main.tf.json: |
    {
      # Shared values.
      "locals": { "size": 1 }
    }
expect:
  - code: invalid-json
    summary: Invalid start of value
    near: Shared
fixed:
  main.tf.json: |
    {
      "//": "Shared values.",
      "locals": { "size": 1 }
    }
