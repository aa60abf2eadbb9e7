title: A misspelt name of a `for` expression is read as a resource
config: |
  output "names" {
    value = [for zone in [{ name = "a" }] : zoen.name]
  }
expect:
  - code: undeclared-resource
    near: zoen.name
fixed:
  main.tf: |
    output "names" {
      value = [for zone in [{ name = "a" }] : zone.name]
    }
