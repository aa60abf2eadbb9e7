title: A rule that compares two variables of a module is judged at plan
stage: plan
config: |
  module "pool" {
    source = "./pool"
    least  = 5
    most   = 2
  }
files:
  pool/main.tf: |
    variable "least" {
      type = number
    }

    variable "most" {
      type = number

      validation {
        condition     = var.most >= var.least
        error_message = "The most cannot be less than the least."
      }
    }
expect:
  - summary: Invalid value for variable
    message: less than the least
    near: most   = 2
