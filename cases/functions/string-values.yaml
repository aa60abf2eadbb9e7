title: String functions count letters as a reader does
stage: plan
config: ""
assert:
  - length("e\u0301👍🏽") == 2
  - strrev("ab👍🏽") == "👍🏽ba"
  - substr("abcd", -3, 2) == "bc"
  - title("hello wörld_x-y") == "Hello Wörld_x-Y"
  - upper("straße") == "STRAßE"
  - indent(2, "a\nb") == "a\n  b"
  - chomp("a\r\n\n") == "a"
  - replace("abc", "/(b)/", "$1x|$${1}x") == "a|bxc"
  - regex("(\\d+)(x)?", "é12") == ["12", tostring(null)]
  - regexall("a*", "baac") == tolist(["", "aa", ""])
expect: []
