title: A literal `%{` is written with two percent signs
config: |
  locals {
    check = "curl -w %{http_code}"
  }
expect:
  - code: invalid-template-syntax
    summary: Invalid template control keyword
    near: check
fixed:
  main.tf: |
    locals {
      check = "curl -w %%{http_code}"
    }
