title: A data source in a check block is not repeated
config: |
  check "key" {
    data "local_file" "key" {
      count    = 1
      filename = "key.pub"
    }
    assert {
      condition     = data.local_file.key[0].content != ""
      error_message = "The key is empty."
    }
  }
expect:
  - code: invalid-check-block
    summary: Invalid "count" attribute
    near: count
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
