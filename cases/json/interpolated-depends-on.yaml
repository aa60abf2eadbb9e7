title: In JSON, a reference in depends_on has no interpolation around it
files:
  main.tf.json: |
    {
      "resource": {
        "terraform_data": {
          "disk": {},
          "node": {
            "depends_on": [
              "${terraform_data.disk}"
            ]
          }
        }
      }
    }
expect:
  - code: static-reference-required
    near: '${terraform_data.disk}'
fixed:
  main.tf.json: |
    {
      "resource": {
        "terraform_data": {
          "disk": {},
          "node": {
            "depends_on": [
              "terraform_data.disk"
            ]
          }
        }
      }
    }
