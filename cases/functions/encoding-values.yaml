title: Encodings, hashes and address ranges have their exact values
stage: plan
config: ""
assert:
  - base64gzip("hello") == "H4sIAAAAAAAA/8pIzcnJBwAAAP//AQAA//+GphA2BQAAAA=="
  - urlencode("a b/é") == "a+b%2F%C3%A9"
  - textencodebase64("é", "UTF-16") == "/v8A6Q=="
  - textdecodebase64("gA==", "windows-1252") == "€"
  - md5("") == "d41d8cd98f00b204e9800998ecf8427e"
  - uuidv5("dns", "python.org") == "886313e1-3b8a-5372-9b90-0c9aee199e5d"
  - cidrhost("010.0.0.5/24", -1) == "10.0.0.255"
  - cidrsubnet("fd00::/8", 40, 1) == "fd00:0:1::/48"
  - cidrsubnets("10.0.0.0/24", 4, 2, 4) == tolist(["10.0.0.0/28", "10.0.0.64/26", "10.0.0.128/28"])
expect: []
