title: An override file cannot hold moved blocks
files:
  main.tf: |
    resource "terraform_data" "new" {}
  override.tf: |
    moved {
      from = terraform_data.old
      to   = terraform_data.new
    }
expect:
  - code: cannot-override
    summary: Cannot override 'moved' blocks
    near: moved
