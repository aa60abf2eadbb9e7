title: A sensitive key marks what it picks from a map, but not from an object
stage: plan
config: ""
assert:
  - issensitive(tomap({ a = 1 })[sensitive("a")])
  - '!issensitive({ a = 1 }[sensitive("a")])'
expect: []
