title: The references in a test file are not looked at until it runs
files:
  main.tf: |
    variable "size" {}

    resource "terraform_data" "box" {}
  size.tftest.hcl: |
    test {
      parallel = true
    }

    variable "seed" {
      type = number
    }

    variables {
      size = var.seed + 1
    }

    mock_provider "terraform" {
      alias           = "fake"
      override_during = plan

      mock_resource "terraform_data" {
        defaults = { id = "a" }
      }
    }

    run "small" {
      command         = plan
      state_key       = "small"
      providers       = { terraform = terraform.fake }
      expect_failures = [var.size, output.later, check.health]

      plan_options {
        mode   = normal
        target = [terraform_data.box]
      }

      override_resource {
        target = terraform_data.box
        values = { output = 1 }
      }

      assert {
        condition     = output.undeclared == run.other.value
        error_message = "They differ."
      }
    }
expect: []
