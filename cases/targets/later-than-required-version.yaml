title: A function is later than the oldest release that required_version admits
target: terraform@1.15.5
config: |
  terraform {
    required_version = ">= 1.3"
  }

  output "is_test" {
    value = strcontains("app-test", "test")
  }
expect:
  - code: feature-after-required-version
    near: strcontains
fixed:
  main.tf: |
    terraform {
      required_version = ">= 1.5"
    }

    output "is_test" {
      value = strcontains("app-test", "test")
    }
