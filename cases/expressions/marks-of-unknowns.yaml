title: A conversion keeps the mark of an unknown, where try, an index and a minus lose it
config: |
  variable "text" {
    type = string
  }

  variable "number" {
    type = number
  }

  variable "tags" {
    type = map(string)
  }

  locals {
    # Each fails only if its value is known to be sensitive.
    converted = issensitive(tostring(sensitive(var.text))) ? [][0] : null
    tried     = issensitive(try(sensitive(var.text))) ? [][0] : null
    indexed   = issensitive(var.tags[sensitive(var.text)]) ? [][0] : null
    keyed     = issensitive({ (sensitive(var.text)) = 1 }) ? [][0] : null
    negated   = issensitive(-sensitive(var.number)) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: converted
