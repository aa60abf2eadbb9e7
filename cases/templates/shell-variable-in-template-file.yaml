title: A template file must escape each `${` that is not one of its variables
source: https://github.com/hashicorp/terraform/issues/33090
reported:
  engine: terraform 1.4.2
  error: Invalid function argument
config: |
  output "script" {
    value = templatefile("${path.module}/start.sh", { port = 80 })
  }
files:
  start.sh: |
    serve --port ${port} --root ${HOME}
expect:
  - code: invalid-function-argument
    near: templatefile
fixed:
  start.sh: |
    serve --port ${port} --root $${HOME}
