title: An override file may deprecate an output of the root module
files:
  main.tf: |
    output "address" {
      value = "10.0.0.1"
    }
  override.tf: |
    output "address" {
      deprecated = "Use the name."
    }
expect: []
