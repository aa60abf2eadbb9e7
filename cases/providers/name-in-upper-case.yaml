title: A provider's local name is in lower case
config: |
  provider "Random" {}
expect:
  - code: invalid-name
    summary: Invalid provider local name
    near: Random
fixed:
  main.tf: |
    provider "random" {}
