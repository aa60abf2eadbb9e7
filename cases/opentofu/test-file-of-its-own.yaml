title: A .tofutest.hcl file is read in place of the .tftest.hcl file, and knows no parallel runs
target: opentofu@1.11.5
config: |
  variable "size" {
    default = 1
  }
files:
  size.tftest.hcl: |
    not a test
  size.tofutest.hcl: |
    run "small" {
      parallel = true
    }
expect:
  - code: unsupported-argument
    file: size.tofutest.hcl
    near: parallel
