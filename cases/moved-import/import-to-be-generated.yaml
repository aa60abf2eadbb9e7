title: A single resource of the root module can be imported before it is declared
config: |
  import {
    to = terraform_data.node
    id = "node-1"
  }
expect: []
