title: Each verb of format has its flags, width and precision
stage: plan
config: ""
assert:
  - format("%-4s|%04d|%+.1f|%#x", "a", -7, 2.25, 255) == "a   |-007|+2.2|0xff"
  - format("%v %v %.2e", 1e21, [1, null], 12345) == "1e+21 [1,null] 1.23e+04"
  - format("%[2]s %s %[1]q", "<", "b", "c") == "b c \"\\u003c\""
  - formatlist("%s:%d", ["a", "b"], 80) == tolist(["a:80", "b:80"])
  - formatdate("EEE D MMM YY, H:mm aa ZZZ", "2024-02-29T23:05:00Z") == "Thu 29 Feb 24, 11:05 pm UTC"
  - timeadd("2024-02-29T23:00:00+01:00", "1.5h") == "2024-03-01T00:30:00+01:00"
  - timecmp("2024-01-01T01:00:00+01:00", "2024-01-01T00:00:00Z") == 0
expect: []
