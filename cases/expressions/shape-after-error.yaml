title: Elements that fail alike give one error, and leave the length known
config: |
  locals {
    looped = [
      for name in ["a", "b"] : name.id
    ][2]
    splat = ([1, 2][*].id
    )[3]
  }
expect:
  - code: unsupported-attribute
    near: name.id
  - code: invalid-index
    near: '][2]'
  - code: unsupported-attribute
    near: splat
  - code: invalid-index
    near: ')[3]'
