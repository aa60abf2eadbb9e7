title: A dynamic block of unknown length satisfies a minimum number of blocks
source: https://github.com/hashicorp/terraform/issues/21436
reported:
  engine: terraform 0.12.0
  error: Insufficient ip_address blocks
config: |
  variable "subnets" {
    type = list(string)
  }

  resource "aws_route53_resolver_endpoint" "inbound" {
    direction          = "INBOUND"
    security_group_ids = ["sg-1"]

    dynamic "ip_address" {
      for_each = var.subnets
      content {
        subnet_id = ip_address.value
      }
    }
  }
expect: []
