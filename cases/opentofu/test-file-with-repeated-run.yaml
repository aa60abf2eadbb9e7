title: OpenTofu lets two runs share a name, and repeats a mock
target: opentofu@1.11.5
config: |
  variable "size" {
    default = 1
  }
files:
  size.tftest.hcl: |
    mock_provider "terraform" {
      alias    = "by_region"
      for_each = toset(["east"])
    }

    run "small" {}
    run "small" {}
expect: []
