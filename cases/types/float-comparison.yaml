title: The result of pow has 53 bits, and equals a number that is written alike
config: |
  locals {
    facts = [
      pow(10, -1) > 0.1,
      pow(10, -1) <= 0.1,
      pow(1.1, 10) == 2.593742460100002,
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
