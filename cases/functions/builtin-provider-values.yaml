title: The functions of the built-in provider have values
stage: plan
config: |
  terraform {
    required_providers {
      terraform = { source = "terraform.io/builtin/terraform" }
    }
  }
assert:
  - provider::terraform::decode_tfvars("a = [1]") == { a = [1] }
  - provider::terraform::encode_tfvars({ a = 1, long = "x" }) == "a    = 1\nlong = \"x\"\n"
  - provider::terraform::encode_expr([{ "a b" = null }, { c = 1 }]) == "[{\n  \"a b\" = null\n  }, {\n  c = 1\n}]"
expect: []
