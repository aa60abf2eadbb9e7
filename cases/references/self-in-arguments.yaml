title: A resource's own arguments cannot use `self`
config: |
  resource "terraform_data" "node" {
    input = self.id
  }
expect:
  - code: reference-out-of-context
    near: self.id
