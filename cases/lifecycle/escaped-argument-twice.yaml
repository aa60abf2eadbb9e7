title: An argument is set in a block or in its escaping block, not in both
config: |
  resource "terraform_data" "node" {
    input = 1
    _ {
      input = 2
    }
  }
expect:
  - code: argument-set-twice
    near: input = 2
fixed:
  main.tf: |
    resource "terraform_data" "node" {
      _ {
        input = 2
      }
    }
