title: A rotation's date and its period do not conflict
source: https://github.com/hashicorp/terraform-provider-time/issues/108
reported:
  engine: terraform 1.0.0
  providers: {time: 0.7.2}
  status: unconfirmed
config: |
  resource "time_rotating" "key" {
    rotation_days    = 90
    rotation_rfc3339 = "2031-03-01T00:00:00Z"
  }
expect: []
