title: A sensitive key marks what it picks from a map, but not from an object
config: |
  locals {
    facts = [
      issensitive(tomap({ a = 1 })[sensitive("a")]),
      !issensitive({ a = 1 }[sensitive("a")]),
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
