title: OpenTofu has cidrcontains, urldecode and base64gunzip
stage: plan
target: opentofu@1.11.5
config: |
  output "inside" {
    value = [cidrcontains("10.0.0.0/8", "10.1.0.0/16"), cidrcontains("10.0.0.0/16", "10.1.0.1")]
  }

  output "query" {
    value = urldecode("a%20b+c")
  }

  output "unpacked" {
    value = base64gunzip(base64gzip("text"))
  }
assert:
  - output.inside == [true, false]
  - output.query == "a b c"
  - output.unpacked == "text"
expect: []
