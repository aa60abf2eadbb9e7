title: A load balancer's zones and subnets conflict only at apply, since both may be computed
source: https://github.com/hashicorp/terraform/issues/7869
reported:
  engine: terraform 0.6.16
config: |
  resource "aws_elb" "front" {
    availability_zones = ["eu-west-1a"]
    subnets            = ["subnet-1"]

    listener {
      instance_port     = 8080
      instance_protocol = "http"
      lb_port           = 80
      lb_protocol       = "http"
    }
  }
expect: []
