title: A count cannot come from an attribute that is known only after apply
stage: plan
config: |
  resource "random_integer" "size" {
    min = 1
    max = 3
  }

  resource "null_resource" "node" {
    count = random_integer.size.result
  }
expect:
  - code: invalid-count
    near: random_integer.size.result
fixed:
  main.tf: |
    resource "random_integer" "size" {
      min = 1
      max = 3
    }

    resource "null_resource" "node" {
      count = random_integer.size.max
    }
