title: A `removed` block may say `destroy = false`, which OpenTofu once refused
source: https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/155
reported:
  engine: opentofu 1.8.1
  error: Unsupported block type
config: |
  removed {
    from = terraform_data.telemetry

    lifecycle {
      destroy = false
    }
  }
expect: []
