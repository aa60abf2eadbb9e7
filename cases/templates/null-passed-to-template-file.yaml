title: A template file cannot print a variable that is null
source: https://github.com/vainkop/terraform-aws-wireguard/issues/4
reported:
  error: Error in function call
config: |
  locals {
    parameter = null
    boot      = templatefile("${path.module}/boot.sh", { parameter = local.parameter })
  }
files:
  boot.sh: |
    fetch-key ${parameter}
expect:
  - code: function-call-failed
    near: templatefile
fixed:
  boot.sh: |
    %{ if parameter != null }fetch-key ${parameter}%{ endif }
