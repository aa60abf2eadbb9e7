title: In JSON, an unknown top-level property is an error
files:
  main.tf.json: |
    {
      "outputs": {
        "name": {
          "value": "web"
        }
      }
    }
expect:
  - code: unsupported-argument
    summary: Extraneous JSON object property
    near: outputs
fixed:
  main.tf.json: |
    {
      "output": {
        "name": {
          "value": "web"
        }
      }
    }
