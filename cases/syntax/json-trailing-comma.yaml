title: JSON allows no comma after the last property
files:
  main.tf.json: |
    {
      "locals": {
        "size": 1,
      }
    }
expect:
  - code: invalid-json
    summary: Trailing comma in object
    near: size
fixed:
  main.tf.json: |
    {
      "locals": {
        "size": 1
      }
    }
