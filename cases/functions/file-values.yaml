title: File functions see the files of the configuration
stage: plan
config: ""
files:
  data/a.txt: |
    one
  data/deep/b.tftpl: |
    %{ for name in names }${upper(name)};%{ endfor }
assert:
  - file("${path.module}/data/a.txt") == "one\n"
  - fileset("data", "**/*.{txt,tftpl}") == toset(["a.txt", "deep/b.tftpl"])
  - fileset("data", "*") == toset(["a.txt"])
  - '!fileexists("data/none")'
  - templatefile("data/deep/b.tftpl", { names = ["a", "b"] }) == "A;B;\n"
  - dirname("a//b/../c") == "a"
expect: []
