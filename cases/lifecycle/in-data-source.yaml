title: The lifecycle of a data source holds conditions only
config: |
  data "local_file" "key" {
    filename = "key.pub"
    lifecycle {
      ignore_changes = all
    }
  }
expect:
  - code: misplaced-setting
    summary: Invalid data resource lifecycle argument
    near: ignore_changes
fixed:
  main.tf: |
    data "local_file" "key" {
      filename = "key.pub"
    }
