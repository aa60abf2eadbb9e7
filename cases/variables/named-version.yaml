title: A variable cannot take a name that module blocks read themselves
config: |
  variable "version" {
    default = "1.4.0"
  }
expect:
  - code: reserved-name
    near: variable "version"
fixed:
  main.tf: |
    variable "app_version" {
      default = "1.4.0"
    }
