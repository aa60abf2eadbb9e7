title: '`replace_triggered_by` cannot watch a resource with no instance, nor its own'
stage: plan
config: |
  resource "terraform_data" "switch" {
    count = 0
  }

  resource "terraform_data" "watcher" {
    lifecycle {
      replace_triggered_by = [terraform_data.switch]
    }
  }

  resource "terraform_data" "loop" {
    count = 1

    lifecycle {
      replace_triggered_by = [terraform_data.loop[count.index]]
    }
  }
expect:
  - summary: no change found for terraform_data.switch in the root module
  - summary: no change found for terraform_data.loop[0] in the root module
