title: The `map` function was removed; `zipmap` pairs keys with values
source: https://github.com/iam-veeramalla/terraform-zero-to-hero/issues/80
reported:
  error: Error in function call
  status: reproduces
config: |
  output "ports" {
    value = map(["http", "ssh"], [80, 22])
  }
expect:
  - summary: Error in function call
    near: map(
fixed:
  main.tf: |
    output "ports" {
      value = zipmap(["http", "ssh"], [80, 22])
    }
