title: Collection functions keep lists as lists and tuples as tuples
stage: plan
config: ""
assert:
  - concat([1], ["a"]) == [1, "a"]
  - concat(tolist([1]), tolist(["a"])) == tolist(["1", "a"])
  - flatten([[1, [2]], toset([3]), null]) == [1, 2, 3, null]
  - element(["a", "b", "c"], -1) == "c"
  - distinct([2, "1", 1, 2]) == tolist(["2", "1"])
  - coalesce("", null, 1) == "1"
  - merge(tomap({ a = 1 }), tomap({ b = "x" }), null) == { a = 1, b = "x" }
  - zipmap(["a", "a"], [1, "x"]) == { a = "x" }
  - setsubtract([1, 2], ["1"]) == toset(["2"])
  - setproduct(["a", "b"], [1]) == tolist([["a", 1], ["b", 1]])
  - transpose({ a = ["x"], b = ["x"] }) == tomap({ x = tolist(["a", "b"]) })
  - range(2, 0, -0.5) == tolist([2, 1.5, 1, 0.5])
expect: []
