title: A document that does not decode fails the call
config: |
  locals {
    json     = jsondecode("{\"a\": 1,}")
    empty    = yamldecode("")
    two      = yamldecode("a: 1\n---\nb: 2")
    tagged   = yamldecode("a: !Ref b")
    quote    = csvdecode("size\n3\" nail")
    unpadded = base64decode("aGk")
  }
expect:
  - code: function-call-failed
    near: json =
  - code: function-call-failed
    near: empty =
  - code: function-call-failed
    near: two =
  - code: function-call-failed
    near: tagged =
  - code: function-call-failed
    near: quote =
  - code: function-call-failed
    near: unpadded =
