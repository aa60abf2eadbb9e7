title: An unknown differs from a known value that does not fit its type
config: |
  variable "texts" {
    type = list(string)
  }

  variable "names" {
    type = set(string)
  }

  locals {
    facts = [
      var.names != toset([]),
      var.texts != ["a"],
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
