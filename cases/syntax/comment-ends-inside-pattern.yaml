title: A `*/` ends a block comment, even after `#`
source: https://github.com/hashicorp/terraform/issues/31375
reported:
  engine: terraform 1.0.0
  error: Argument or block definition required
config: |
  /*
  # folders match (.*/)
  */
expect:
  - summary: Argument or block definition required
fixed:
  main.tf: |
    # folders match (.*/)
