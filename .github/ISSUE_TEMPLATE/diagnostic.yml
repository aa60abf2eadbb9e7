# `tfcase add` reads these reports. It knows the configuration by its label, and a test fills in the placeholders.
name: A diagnostic
description: A configuration that gives a wrong, missing or misleading diagnostic
labels: [diagnostic]
body:
  - type: textarea
    id: version
    attributes:
      label: Version
      description: The output of `terraform version` or `tofu version`.
      render: text
      placeholder: |
        Terraform v1.7.5
        + provider registry.terraform.io/hashicorp/random v3.6.0
  - type: textarea
    id: configuration
    attributes:
      label: Configuration to validate
      description: >-
        Start each file with a comment that holds only its path, and include local modules.
        This page is public: take out credentials first.
      render: hcl
      placeholder: |
        # main.tf
        module "name" {
          source = "./modules/name"
          words  = "two"
        }

        # modules/name/main.tf
        variable "words" {
          type = number
        }

        resource "random_pet" "name" {
          length = var.words
        }
    validations:
      required: true
  - type: textarea
    id: output
    attributes:
      label: Actual output
      description: All that `validate` printed. Leave it empty if it should have printed an error and did not.
      render: text
      placeholder: |
        Error: Invalid value for input variable

          on main.tf line 3, in module "name":
           3:   words  = "two"
  - type: textarea
    id: expected
    attributes:
      label: Expected behavior
      description: What it should have said, and why.
