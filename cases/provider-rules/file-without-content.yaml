title: A local file needs one of its four sources of content, though each is optional
source: https://github.com/hashicorp/terraform-provider-local/issues/116
reported:
  engine: terraform 0.13.3
  providers: {local: 2.2.2}
  error: Invalid combination of arguments
  status: unconfirmed
config: |
  resource "local_file" "marker" {
    filename = "ready.flag"
  }
expect:
  - code: missing-alternative
    near: local_file
    message: '`content` must'
  - code: missing-alternative
    near: local_file
    message: '`content_base64` must'
  - code: missing-alternative
    near: local_file
    message: '`sensitive_content` must'
  - code: missing-alternative
    near: local_file
    message: '`source` must'
fixed:
  main.tf: |
    resource "local_file" "marker" {
      filename = "ready.flag"
      content  = ""
    }
