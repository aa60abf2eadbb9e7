title: What is known of an unknown can settle a comparison
config: |
  variable "text" {
    type = string
  }

  variable "texts" {
    type = list(string)
  }

  variable "row" {
    type = object({ a = string, b = number })
  }

  variable "pair" {
    type = tuple([string, number])
  }

  locals {
    facts = [
      upper(var.text) != null,
      startswith("web-${var.text}", "web-"),
      startswith(format("arn:%s", var.text), "arn:"),
      length(var.pair) == 2,
      length(var.texts) > -1,
      length(sort([var.text, "a"])) == 2,
      keys(var.row) == ["a", "b"],
      contains(["a", var.text], "a"),
    ]

    # This fails only if every fact is known, and true.
    all_hold = alltrue(local.facts) ? [][0] : null
  }
expect:
  - summary: Invalid index
    near: all_hold
