title: The blocks of a test file have fixed shapes
files:
  main.tf: |
    variable "size" {}
  size.tftest.hcl: |
    locals {}

    run "small" {
      expect_failures = [local.size]

      assert {
        condition = var.size < 10
      }

      override_data {
        target = terraform_data.box
      }
    }

    run "small" {
      variables {}
      variables {}
    }
expect:
  - summary: Unsupported block type
    near: locals
  - summary: Invalid `expect_failures` reference
  - summary: Missing required argument
    near: assert
  - summary: Invalid override target
  - summary: Duplicate "run" block names
  - summary: Multiple "variables" blocks
