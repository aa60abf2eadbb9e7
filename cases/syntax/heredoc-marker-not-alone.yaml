title: A heredoc ends only at a line that holds its marker alone
config: |
  locals {
    script = trimspace(<<-EOT
      echo done
    EOT)
  }
expect:
  - code: unclosed-string
    summary: Unterminated template string
fixed:
  main.tf: |
    locals {
      script = trimspace(<<-EOT
        echo done
      EOT
      )
    }
