title: An alias that a resource names must be configured
config: |
  provider "random" {
    alias = "backup"
  }

  resource "random_pet" "name" {
    provider = random.bakcup
  }
expect:
  - code: provider-not-configured
fixed:
  main.tf: |
    provider "random" {
      alias = "backup"
    }

    resource "random_pet" "name" {
      provider = random.backup
    }
