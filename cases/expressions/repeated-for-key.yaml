title: Two elements may give one key only when values are grouped
config: |
  locals {
    teams = { for name in ["ann", "abe"] : substr(name, 0, 1) => name }
  }
expect:
  - code: duplicate-object-key
    near: teams =
fixed:
  main.tf: |
    locals {
      teams = { for name in ["ann", "abe"] : substr(name, 0, 1) => name... }
    }
