title: The second argument of convert is a type, which the value must fit
config: |
  locals {
    port   = convert("http", number)
    quoted = convert(80, "string")
  }
expect:
  - code: invalid-function-argument
    near: port =
  - summary: Invalid type specification
    near: quoted =
fixed:
  main.tf: |
    locals {
      port   = convert("80", number)
      quoted = convert(80, string)
    }
