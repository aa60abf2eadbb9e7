title: A data source in a `check` block is private to it
config: |
  check "notes" {
    data "local_file" "notes" {
      filename = "notes.txt"
    }
    assert {
      condition     = data.local_file.notes.content != ""
      error_message = "There are no notes."
    }
  }

  output "notes" {
    value = data.local_file.notes.content
  }
expect:
  - code: reference-out-of-context
    near: value = data.local_file.notes.content
