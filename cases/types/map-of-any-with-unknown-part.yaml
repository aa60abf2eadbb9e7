title: '`map(any)` accepts a literal object beside one that is not known yet'
source: https://github.com/hashicorp/terraform/issues/27019
reported:
  engine: terraform 0.13.5
  error: Invalid value for module argument
config: |
  variable "ranges" {
    type = list(string)
  }

  module "routes" {
    source = "./routes"

    tables = {
      isolated = { "0.0.0.0/0" = "blackhole" }
      office   = { for range in var.ranges : range => "vpn" }
    }
  }
files:
  routes/main.tf: |
    variable "tables" {
      type = map(any)
    }
expect: []
