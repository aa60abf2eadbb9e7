title: In JSON, a block with labels needs a property for each
files:
  main.tf.json: |
    {
      "resource": { "terraform_data": {} }
    }
expect:
  - code: wrong-json-shape
    summary: Missing block label
    near: resource
fixed:
  main.tf.json: |
    {
      "resource": { "terraform_data": { "web": {} } }
    }
