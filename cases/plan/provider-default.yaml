title: An argument that the provider may fill in is not taken for null
stage: plan
config: |
  resource "random_pet" "name" {}

  resource "null_resource" "word" {
    count = random_pet.name.length
  }
expect:
  - code: not-checked
    message: what the provider fills in for `random_pet.name`
