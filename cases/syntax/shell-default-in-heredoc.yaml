title: A shell's `${` is written with two dollar signs
config: |
  locals {
    script = <<-EOT
      echo ${NAME:-web}
    EOT
  }
expect:
  - code: invalid-template-syntax
    summary: Extra characters after interpolation expression
    near: echo
fixed:
  main.tf: |
    locals {
      script = <<-EOT
        echo $${NAME:-web}
      EOT
    }
