title: A template must be given each variable that it uses
config: |
  locals {
    lacking = templatefile("hello.tftpl", {})
    listed  = templatefile("hello.tftpl", { name = ["a"] })
  }
files:
  hello.tftpl: |
    Hello, ${name}!
expect:
  - code: invalid-function-argument
    near: lacking =
  - code: function-call-failed
    near: listed =
fixed:
  main.tf: |
    locals {
      lacking = templatefile("hello.tftpl", { name = "you" })
      listed  = templatefile("hello.tftpl", { name = "a" })
    }
