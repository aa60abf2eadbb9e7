title: A removed block has destroy-time provisioners only
config: |
  removed {
    from = terraform_data.node
    provisioner "local-exec" {
      command = "deregister"
    }
  }
expect:
  - code: misplaced-setting
    summary: Invalid provisioner block
    near: provisioner
fixed:
  main.tf: |
    removed {
      from = terraform_data.node
      provisioner "local-exec" {
        when    = destroy
        command = "deregister"
      }
    }
