title: A triggered action must be declared
config: |
  action "local_command" "notify" {
    config {
      command = "true"
    }
  }

  resource "terraform_data" "node" {
    lifecycle {
      action_trigger {
        events  = [after_create]
        actions = [action.local_command.notfiy]
      }
    }
  }
expect:
  - code: undeclared-action
    near: notfiy
fixed:
  main.tf: |
    action "local_command" "notify" {
      config {
        command = "true"
      }
    }

    resource "terraform_data" "node" {
      lifecycle {
        action_trigger {
          events  = [after_create]
          actions = [action.local_command.notify]
        }
      }
    }
