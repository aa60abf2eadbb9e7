title: JSON, YAML and CSV are read and written as Terraform does
stage: plan
config: ""
assert:
  - jsonencode({ b = "<é>", a = [1e20, null] }) == "{\"a\":[100000000000000000000,null],\"b\":\"\\u003cé\\u003e\"}"
  - jsondecode("[9007199254740993, \"\\ud83d\\ude00\"]") == [9007199254740993, "😀"]
  - yamldecode("[no, 'no', 017, 0x1f, 1_000, 2001-02-03]") == [false, "no", 17, 31, "1_000", "2001-02-03T00:00:00Z"]
  - 'yamldecode("a: &x {b: 1}\nc:\n  <<: *x\n  d: >-\n    end").c == { b = 1, d = "end" }'
  - 'yamlencode({ a = [1, { b = "x\ny" }] }) == "\"a\":\n- 1\n- \"b\": |-\n    x\n    y\n"'
  - csvdecode("a,b\r\n\"1,\"\"\",2\r\n") == tolist([{ a = "1,\"", b = "2" }])
expect: []
