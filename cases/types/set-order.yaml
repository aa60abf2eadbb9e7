title: A set yields numbers by size, but compound values as if they were written out
config: |
  locals {
    facts = [
      tolist(toset([10, 9])) == tolist([9, 10]),
      tolist(toset([{ port = 9 }, { port = 10 }]))[0].port == 10,
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
