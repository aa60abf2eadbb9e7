title: A variable that is not nullable cannot default to null
config: |
  variable "owner" {
    nullable = false
    default  = null
  }
expect:
  - code: invalid-default
    near: default
fixed:
  main.tf: |
    variable "owner" {
      nullable = false
      default  = "platform"
    }
