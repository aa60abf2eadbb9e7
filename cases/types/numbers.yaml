title: Numbers have 512 bits, a signed zero and infinities
stage: plan
config: ""
assert:
  - 0.1 + 0.2 == 0.3
  - 1.1 * 1.1 != 1.21
  - tostring(9007199254740993 * 9007199254740993) == "81129638414606699710187514626049"
  - tostring(0 * -1) == "-0"
  - tostring(1 / 0) == "+Inf"
  - -5.5 % 2 == -1.5
  - 7 % 0 == 7
  - tostring(pow(2, 64)) == "18446744073709550000"
  - parseint("-Zz", 62) == -3817
  - sum(["1", 2]) + ceil(0.5) + signum(-4) == 3
expect: []
