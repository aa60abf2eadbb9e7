title: A removed block names a whole resource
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
