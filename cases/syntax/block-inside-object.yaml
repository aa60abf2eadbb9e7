title: An object cannot hold a block
config: |
  resource "terraform_data" "web" {
    input = {
      limits {
        cpu = 2
      }
    }
  }
expect:
  - code: missing-equals
    summary: Missing key/value separator
    near: limits
fixed:
  main.tf: |
    resource "terraform_data" "web" {
      input = {
        limits = {
          cpu = 2
        }
      }
    }
