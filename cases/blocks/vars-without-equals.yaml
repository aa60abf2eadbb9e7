title: A map argument, such as `vars`, needs its equals sign
source: https://github.com/hashicorp/terraform-provider-google/issues/3374
tags: [core, unknown-argument]
schema:
  providers: {template: 2.2.0}
config: |
  data "template_file" "motd" {
    template = "Welcome to $${host}"

    vars {
      host = "node-1"
    }
  }
expect:
  - code: argument-written-as-block
    near: vars {
fixed:
  main.tf: |
    data "template_file" "motd" {
      template = "Welcome to $${host}"

      vars = {
        host = "node-1"
      }
    }
