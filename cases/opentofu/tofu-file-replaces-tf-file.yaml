title: A .tofu file is read in place of the .tf file of the same name
target: opentofu@1.11.5
config: |
  output "size" { value = var.undeclared }
files:
  main.tofu: |
    output "size" { value = local.size }
  locals.tf: |
    locals { size = 3 }
expect: []
