title: An empty set takes its element type from its neighbours in a map
stage: plan
config: ""
assert:
  - tomap({ a = [true], b = toset([]) }).a == toset([true])
expect: []
