title: Null has no attributes and no elements
config: |
  locals {
    name  = one([]).name
    first = one([])[0]
  }
expect:
  - code: access-to-null
    near: name =
  - code: access-to-null
    near: first =
fixed:
  main.tf: |
    locals {
      name  = try(one([]).name, null)
      first = try(one([])[0], null)
    }
