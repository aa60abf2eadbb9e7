title: A carriage return on its own does not end a comment, and what it hides draws a warning
config: "# Sizes.\rlocals {\r  size = 1\r}\r"
expect:
  - code: invalid-character
    severity: warning
fixed:
  main.tf: |
    # Sizes.
    locals {
      size = 1
    }
