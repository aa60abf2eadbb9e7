title: A module has a backend or a cloud block, never both
config: |
  terraform {
    cloud {}
    backend "local" {}
  }
expect:
  - code: invalid-backend
    summary: Conflicting 'cloud' and 'backend' configuration blocks are present
    near: backend "local"
fixed:
  main.tf: |
    terraform {
      backend "local" {}
    }
