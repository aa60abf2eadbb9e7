title: Each function blames either one argument or the whole call, as Terraform does
config: |
  locals {
    no_file  = file("none.txt")
    no_hash  = filemd5("none.txt")
    bad_date = formatdate("YYYY", "today")
    bad_sum  = timeadd("today", "1h")
    unused   = format("%s", "a", "b")
    unfilled = format("%s-%s", "a")
    no_field = lookup({ a = 1 }, "b")
    no_key   = lookup(tomap({ a = 1 }), "b")
    no_range = cidrsubnets("10.0.0.0", 1)
    no_host  = cidrhost("10.0.0.0", 1)
  }
expect:
  - code: invalid-function-argument
    near: no_file =
  - code: function-call-failed
    near: no_hash =
  - code: invalid-function-argument
    near: bad_date =
  - code: function-call-failed
    near: bad_sum =
  - code: invalid-function-argument
    near: unused =
  - code: function-call-failed
    near: unfilled =
  - code: invalid-function-argument
    near: no_field =
  - code: function-call-failed
    near: no_key =
  - code: invalid-function-argument
    near: no_range =
  - code: function-call-failed
    near: no_host =
