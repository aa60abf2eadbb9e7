title: In JSON, types, references and keywords are strings, and a default is literal
files:
  main.tf.json: |
    {
      "variable": {
        "greeting": {
          "type": "object({ text = string, loud = optional(bool, false) })",
          "default": {
            "text": "${not.evaluated}"
          }
        }
      },
      "provider": {
        "random": {
          "alias": "spare"
        }
      },
      "resource": {
        "random_pet": {
          "name": {
            "provider": "random.spare",
            "lifecycle": {
              "ignore_changes": "all"
            }
          }
        },
        "terraform_data": {
          "node": {
            "depends_on": [
              "random_pet.name"
            ],
            "lifecycle": {
              "replace_triggered_by": [
                "random_pet.name.id"
              ]
            },
            "provisioner": {
              "local-exec": {
                "when": "destroy",
                "command": "echo ${self.id}"
              }
            }
          }
        }
      }
    }
expect: []
