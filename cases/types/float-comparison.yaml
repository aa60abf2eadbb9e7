title: The result of pow has 53 bits, and equals a number that is written alike
stage: plan
config: ""
assert:
  - pow(10, -1) > 0.1
  - pow(10, -1) <= 0.1
  - pow(1.1, 10) == 2.593742460100002
expect: []
