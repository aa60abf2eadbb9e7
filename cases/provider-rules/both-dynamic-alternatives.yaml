title: Dynamic `allow` and `deny` blocks conflict at plan, in an instance where both have an element
source: https://github.com/terraform-google-modules/terraform-google-network/issues/342
reported:
  error: ExactlyOne
  status: unconfirmed
stage: plan
config: |
  variable "rules" {
    default = {
      web  = { open = ["443"], closed = [] }
      mail = { open = ["587"], closed = ["25"] }
    }
  }

  resource "google_compute_firewall" "rule" {
    for_each      = var.rules
    name          = each.key
    network       = "default"
    source_ranges = ["192.0.2.0/24"]
    dynamic "allow" {
      for_each = each.value.open
      content {
        protocol = "tcp"
        ports    = [allow.value]
      }
    }
    dynamic "deny" {
      for_each = each.value.closed
      content {
        protocol = "tcp"
        ports    = [deny.value]
      }
    }
  }
expect:
  - code: conflicting-arguments
    near: resource "google_compute_firewall"
  - code: conflicting-arguments
    near: resource "google_compute_firewall"
fixed:
  main.tf: |
    variable "rules" {
      default = {
        web  = { open = ["443"], closed = [] }
        mail = { open = ["587"], closed = [] }
        smtp = { open = [], closed = ["25"] }
      }
    }

    resource "google_compute_firewall" "rule" {
      for_each      = var.rules
      name          = each.key
      network       = "default"
      source_ranges = ["192.0.2.0/24"]
      dynamic "allow" {
        for_each = each.value.open
        content {
          protocol = "tcp"
          ports    = [allow.value]
        }
      }
      dynamic "deny" {
        for_each = each.value.closed
        content {
          protocol = "tcp"
          ports    = [deny.value]
        }
      }
    }
