title: An expectation that no engine meets
config: locals {}
expect:
  - summary: Never said
known_gap: It is a sample
differs: It is a sample
