title: Without `=`, an argument reads as a block, and is not then reported as missing
config: |
  output "name" {
    value "web"
  }
expect:
  - code: invalid-definition
    summary: Invalid block definition
    near: value
fixed:
  main.tf: |
    output "name" {
      value = "web"
    }
