title: A mark stays on a part, or moves to the whole result
stage: plan
config: ""
assert:
  - issensitive(upper(sensitive("a")))
  - issensitive(join(",", [sensitive("a")]))
  - issensitive(toset([sensitive("a")]))
  - '!issensitive(concat([sensitive("a")], ["b"]))'
  - '!issensitive(length([sensitive("a")]))'
  - '!issensitive(lookup({ a = 1, b = sensitive(2) }, "a"))'
  - '!issensitive(nonsensitive(sensitive("a")))'
  - ephemeralasnull({ a = terraform.applying, b = 1 }) == { a = tobool(null), b = 1 }
expect: []
