title: Instances that refer to their own resource by a computed key form a cycle
stage: plan
config: |
  resource "terraform_data" "step" {
    count = 2
    input = count.index == 0 ? "first" : terraform_data.step[count.index - 1].id
  }
expect:
  - code: self-reference
    summary: 'Cycle: terraform_data.step[0], terraform_data.step[1]'
