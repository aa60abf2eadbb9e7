title: In JSON, an argument is given once
files:
  main.tf.json: |
    {
      "variable": {
        "size": {
          "default": 1,
          "default": 2
        }
      }
    }
expect:
  - code: argument-set-twice
    near: '"default": 2'
fixed:
  main.tf.json: |
    {
      "variable": {
        "size": {
          "default": 2
        }
      }
    }
