title: A removed block names a whole resource
source: https://github.com/hashicorp/terraform/issues/34439
config: |
  removed {
    from = terraform_data.node[0]
  }
expect:
  - code: invalid-address
    summary: Resource instance keys not allowed
    near: from
fixed:
  main.tf: |
    removed {
      from = terraform_data.node
    }
