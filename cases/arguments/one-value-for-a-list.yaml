title: A list argument does not take a single value
config: |
  resource "random_shuffle" "zones" {
    input = "zone-a"
  }
expect:
  - code: wrong-argument-type
    near: zone-a
fixed:
  main.tf: |
    resource "random_shuffle" "zones" {
      input = ["zone-a"]
    }
