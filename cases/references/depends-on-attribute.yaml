title: '`depends_on` names a resource, not its attribute'
config: |
  resource "terraform_data" "first" {}

  resource "terraform_data" "second" {
    depends_on = [terraform_data.first.id]
  }
expect:
  - code: depends-on-attribute
    near: terraform_data.first.id
fixed:
  main.tf: |
    resource "terraform_data" "first" {}

    resource "terraform_data" "second" {
      depends_on = [terraform_data.first]
    }
