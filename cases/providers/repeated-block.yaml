title: A provider block cannot be repeated with for_each
config: |
  provider "random" {
    alias    = "each"
    for_each = toset(["a", "b"])
  }
expect:
  - code: reserved-name
    summary: Reserved argument name in provider block
    near: for_each
fixed:
  main.tf: |
    provider "random" {
      alias = "a"
    }

    provider "random" {
      alias = "b"
    }
