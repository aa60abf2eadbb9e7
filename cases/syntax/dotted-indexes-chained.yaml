title: Two dotted indexes in a row read as one number
config: |
  locals {
    grid   = [[1, 2]]
    corner = local.grid.0.1
  }
expect:
  - code: invalid-expression
    summary: Invalid legacy index syntax
    near: corner
fixed:
  main.tf: |
    locals {
      grid   = [[1, 2]]
      corner = local.grid[0][1]
    }
