title: Each wrong argument is reported, even beside an error in another
config: |
  locals {
    part = substr(
      ["a"][1],
      true,
      "all",
    )
  }
expect:
  - code: invalid-index
    near: '["a"][1]'
  - code: invalid-function-argument
    near: true,
  - code: invalid-function-argument
    near: '"all"'
