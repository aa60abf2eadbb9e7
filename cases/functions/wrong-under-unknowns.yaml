title: What types alone show is found even when the value is unknown
config: |
  variable "text" {
    type = string
  }

  variable "texts" {
    type = list(string)
  }

  variable "names" {
    type = set(string)
  }

  variable "tags" {
    type = map(string)
  }

  variable "anything" {
    type = any
  }

  locals {
    sliced   = slice(var.names, 0, 1)
    merged   = merge(var.tags, var.texts)
    fallback = lookup(var.tags, "a", [])
    matched  = regex("(?P<a>.)", var.text).b
    parts    = split(",", var.text).first
    later    = timestamp()[0]
    excused  = contains(var.text, "a")
    untyped  = concat(var.anything, 1)
  }
expect:
  - code: invalid-function-argument
    near: sliced =
  - code: function-call-failed
    near: merged =
  - code: invalid-function-argument
    near: fallback =
  - code: unsupported-attribute
    near: matched =
  - code: unsupported-attribute
    near: parts =
  - code: invalid-index
    near: later =
