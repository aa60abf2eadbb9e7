title: A check block has at least one assert
config: |
  check "key" {
    data "local_file" "key" {
      filename = "key.pub"
    }
  }
expect:
  - code: invalid-check-block
    near: check "key"
fixed:
  main.tf: |
    check "key" {
      data "local_file" "key" {
        filename = "key.pub"
      }
      assert {
        condition     = data.local_file.key.content != ""
        error_message = "The key is empty."
      }
    }
