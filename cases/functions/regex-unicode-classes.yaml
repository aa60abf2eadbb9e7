title: A long repetition of Unicode classes is an ordinary pattern
config: |
  locals {
    tag     = regex("^[\\p{L}\\p{Z}\\p{N}_.:/=+\\-@]{0,256}$", "Zoë 1")
    letters = regex("^\\pL{1,1000}$", "a€")
  }
expect:
  - code: function-call-failed
    near: letters =
