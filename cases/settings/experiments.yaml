title: A release build accepts no experiment
config: |
  terraform {
    experiments = [module_variable_optional_attrs]
  }
expect:
  - code: unsupported-language
    summary: Module uses experimental features
    near: experiments
fixed:
  main.tf: |
    terraform {
      required_version = ">= 1.3"
    }
