title: A value that would be too large is refused before it is built
differs: Terraform has no such limit, and builds the eight million rows
config: |
  locals {
    numbers = range(200)
    cube    = setproduct(local.numbers, local.numbers, local.numbers)
  }
expect:
  - code: evaluation-limit
    near: setproduct
fixed:
  main.tf: |
    locals {
      numbers = range(20)
      cube    = setproduct(local.numbers, local.numbers, local.numbers)
    }
