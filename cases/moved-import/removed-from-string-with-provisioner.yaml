# Terraform also refuses the provisioner, for the same cause.
title: A `removed` block's `from` is an address, not a string
source: https://github.com/opentofu/opentofu/issues/4319
reported:
  engine: opentofu 1.12.2
config: |
  removed {
    from = "old server"

    provisioner "local-exec" {
      when    = destroy
      command = "echo gone"
    }
  }
expect:
  - summary: Invalid expression
    near: from =
fixed:
  main.tf: |
    removed {
      from = null_resource.old_server

      provisioner "local-exec" {
        when    = destroy
        command = "echo gone"
      }
    }
