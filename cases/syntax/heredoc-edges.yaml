title: A heredoc may be empty, or hold a line that starts with its marker
config: |
  locals {
    empty = <<EOT
    EOT
    note = <<EOT
    EOT is the marker.
    EOT
  }

  output "both" {
    value = [local.empty, local.note]
  }
expect: []
