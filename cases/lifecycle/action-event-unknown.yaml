title: An action_trigger has one of four events
config: |
  action "local_command" "notify" {
    config {
      command = "true"
    }
  }

  resource "terraform_data" "node" {
    lifecycle {
      action_trigger {
        events  = [after_create, after_updates]
        actions = [action.local_command.notify]
      }
    }
  }
expect:
  - code: invalid-action-trigger
    summary: Invalid "event" value after_updates
    near: events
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
          events  = [after_create, after_update]
          actions = [action.local_command.notify]
        }
      }
    }
