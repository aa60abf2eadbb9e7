title: Patterns have the syntax of RE2
config: |
  variable "text" {
    type = string
  }

  locals {
    ahead    = regex("a(?=b)", "ab")
    back     = regex("(a)\\1", "aa")
    mixed    = regex("(a)(?P<n>b)", "ab")
    too_many = regex("a{1001}", var.text)
    slashed  = replace("a", "/(/", "")
    brace    = regex("a{,2}[[]\\_\\Q.\\E", "a{,2}[_.")
  }
expect:
  - code: invalid-function-argument
    near: ahead =
  - code: invalid-function-argument
    near: back =
  - code: invalid-function-argument
    near: mixed =
  - code: invalid-function-argument
    near: too_many =
  - code: function-call-failed
    near: slashed =
