title: In JSON, a local's name must be usable in a reference
files:
  main.tf.json: |
    {
      "locals": {
        "disk size": 20
      }
    }
expect:
  - code: invalid-name
    summary: Invalid local value name
    near: disk size
fixed:
  main.tf.json: |
    {
      "locals": {
        "disk_size": 20
      }
    }
