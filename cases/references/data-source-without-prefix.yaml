title: A data source is referred to with `data.` in front
config: |
  data "local_file" "notes" {
    filename = "notes.txt"
  }

  output "notes" {
    value = local_file.notes.content
  }
expect:
  - code: undeclared-resource
    near: local_file.notes.content
fixed:
  main.tf: |
    data "local_file" "notes" {
      filename = "notes.txt"
    }

    output "notes" {
      value = data.local_file.notes.content
    }
