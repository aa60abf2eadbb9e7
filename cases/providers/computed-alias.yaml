# Terraform adds a third error, without a place, for the same cause.
title: A provider's `alias` is a constant
source: https://github.com/opentofu/opentofu/issues/2374
reported:
  engine: opentofu 1.9.0
  error: Invalid provider configuration alias
config: |
  locals {
    site = "east"
  }

  provider "random" {
    alias = "site_${local.site}"
  }
expect:
  - summary: Variables not allowed
    near: alias =
  - summary: Unsuitable value type
    near: alias =
fixed:
  main.tf: |
    locals {
      site = "east"
    }

    provider "random" {
      alias = "site_east"
    }
