title: An output's value must convert to its type
config: |
  output "port" {
    type  = number
    value = "https"
  }
expect:
  - code: invalid-output-value
    near: https
fixed:
  main.tf: |
    output "port" {
      type  = number
      value = 443
    }
