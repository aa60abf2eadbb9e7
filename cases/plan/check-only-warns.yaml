title: An assertion in a check block that fails is a warning
stage: plan
config: |
  variable "replicas" {
    default = 1
  }

  check "redundant" {
    assert {
      condition     = var.replicas > 1
      error_message = "One replica cannot fail over."
    }
  }
expect:
  - code: check-assertion
    severity: warning
    near: var.replicas > 1
fixed:
  terraform.tfvars: |
    replicas = 2
