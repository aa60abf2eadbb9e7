title: A heredoc's marker is not quoted
config: |
  locals {
    script = <<"EOT"
    echo done
    EOT
  }
expect:
  - code: invalid-expression
    summary: Invalid expression
    near: script
fixed:
  main.tf: |
    locals {
      script = <<EOT
      echo done
      EOT
    }
