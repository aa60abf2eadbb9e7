title: A count is a whole number, 0 or more
config: |
  resource "terraform_data" "half" {
    count = 3 / 2
  }

  resource "terraform_data" "spare" {
    count = length([]) - 1
  }
expect:
  - code: invalid-count
    near: '3 / 2'
  - code: invalid-count
    near: length([]) - 1
