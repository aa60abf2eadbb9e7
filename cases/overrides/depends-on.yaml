title: An override cannot set depends_on
files:
  main.tf: |
    resource "terraform_data" "disk" {}

    resource "terraform_data" "node" {}
  override.tf: |
    resource "terraform_data" "node" {
      depends_on = [terraform_data.disk]
    }
expect:
  - code: cannot-override
    near: depends_on
fixed:
  main.tf: |
    resource "terraform_data" "disk" {}

    resource "terraform_data" "node" {
      depends_on = [terraform_data.disk]
    }
  override.tf: |
    resource "terraform_data" "node" {}
