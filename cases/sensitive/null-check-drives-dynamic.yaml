title: A null check on a sensitive variable may switch a dynamic block
source: https://github.com/hashicorp/terraform/issues/34071
reported:
  engine: terraform 1.6.1
  providers: {aws: 5.20.1}
  error: Invalid dynamic for_each value
config: |
  variable "script" {
    type      = string
    default   = null
    sensitive = true
  }

  data "cloudinit_config" "boot" {
    dynamic "part" {
      for_each = var.script != null ? [1] : []
      content {
        content = var.script
      }
    }
  }
expect: []
