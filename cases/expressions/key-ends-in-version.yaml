title: A bare key that ends in a dot and digits reads as an index, not as a name
source: https://github.com/otassetti/terraform-aws-ami-search/issues/14
reported:
  error: Ambiguous attribute key
  status: reproduces
config: |
  variable "images" {
    default = {
      alpine-3.19 = "image-1"
    }
  }
expect:
  - summary: Ambiguous attribute key
    near: alpine
fixed:
  main.tf: |
    variable "images" {
      default = {
        "alpine-3.19" = "image-1"
      }
    }
