title: An unknown argument may turn out null, so it conflicts with nothing
config: |
  variable "text" {}

  resource "local_file" "note" {
    filename       = "note.txt"
    content        = var.text
    content_base64 = "aGVsbG8="
  }
expect: []
