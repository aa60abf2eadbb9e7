title: depends_on takes no computed key
config: |
  resource "terraform_data" "disk" {
    count = 2
  }

  resource "terraform_data" "node" {
    count      = 2
    depends_on = [terraform_data.disk[count.index]]
  }
expect:
  - code: static-reference-required
    near: depends_on
fixed:
  main.tf: |
    resource "terraform_data" "disk" {
      count = 2
    }

    resource "terraform_data" "node" {
      count      = 2
      depends_on = [terraform_data.disk]
    }
