title: The index of an instance is `count.index`; `index` alone is no reference
source: https://github.com/lgallard/terraform-aws-secrets-manager/issues/42
reported:
  engine: terraform 1.5.7
  providers: {aws: 5.23.1}
  error: Invalid reference
  status: reproduces
config: |
  resource "random_pet" "host" {
    count = 2
  }

  resource "random_pet" "disk" {
    count  = 2
    prefix = random_pet.host[index].id
  }
expect:
  - summary: Invalid reference
    near: '[index]'
fixed:
  main.tf: |
    resource "random_pet" "host" {
      count = 2
    }

    resource "random_pet" "disk" {
      count  = 2
      prefix = random_pet.host[count.index].id
    }
