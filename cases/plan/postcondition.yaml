title: A postcondition is judged at plan where it uses only what is known
stage: plan
config: |
  resource "terraform_data" "bucket" {
    input = "Logs"

    lifecycle {
      postcondition {
        condition     = self.id != ""
        error_message = "This waits for apply."
      }
      postcondition {
        condition     = self.input == lower(self.input)
        error_message = "A name has no capitals."
      }
    }
  }
expect:
  - summary: Resource postcondition failed
    message: no capitals
    near: self.input == lower(self.input)
