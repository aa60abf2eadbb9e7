title: A set yields numbers by size, but compound values as if they were written out
stage: plan
config: ""
assert:
  - tolist(toset([10, 9])) == tolist([9, 10])
  - tolist(toset([{ port = 9 }, { port = 10 }]))[0].port == 10
expect: []
