title: Before Terraform 1.9 a validation rule sees only its own variable
target: terraform@1.5.7
config: |
  variable "least" {}

  variable "most" {
    validation {
      condition     = var.most >= var.least
      error_message = "The most is below the least."
    }
  }
expect:
  - summary: Invalid reference in variable validation
    message: Terraform 1.9 brought
