title: Only a resource can be imported
config: |
  import {
    to = data.local_file.key
    id = "key.pub"
  }
expect:
  - code: invalid-import
    summary: Invalid import address
    near: to =
