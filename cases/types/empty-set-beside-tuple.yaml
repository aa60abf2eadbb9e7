title: An empty set takes its element type from its neighbours in a map
config: |
  locals {
    facts = [
      tomap({ a = [true], b = toset([]) }).a == toset([true]),
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
