# The real releases that cases are replayed on. `tfcase engines install` brings them.

# The release whose recorded verdicts the built-in validator must share.
reference: terraform@1.15.5

# Each release, and the set of providers that it runs with. A case's own pin wins over the set.
releases:
  terraform@0.11.14: for-0.11
  terraform@0.12.31: for-0.12
  terraform@0.13.7: for-0.12
  terraform@1.3.9: current
  terraform@1.5.7: current
  terraform@1.9.8: current
  terraform@1.13.5: current
  terraform@1.15.5: current
  opentofu@1.9.1: current
  opentofu@1.11.5: current

providers:
  current:
    archive: 2.8.0
    aws: 6.46.0
    azurerm: 4.74.0
    cloudinit: 2.4.0
    external: 2.4.0
    google: 7.33.0
    helm: 3.1.2
    http: 3.6.0
    kubernetes: 3.1.0
    local: 2.9.0
    "null": 3.3.0
    random: 3.9.0
    template: 2.2.0
    time: 0.14.0
    tls: 4.3.0
  for-0.12:
    archive: 1.3.0
    aws: 2.30.0
    azurerm: 1.35.0
    external: 1.2.0
    google: 2.18.1
    helm: 1.2.0
    http: 1.2.0
    kubernetes: 1.13.3
    local: 1.4.0
    "null": 2.1.2
    random: 2.3.0
    template: 2.2.0
    time: 0.5.0
    tls: 2.2.0
  for-0.11:
    archive: 1.3.0
    aws: 1.60.0
    azurerm: 1.35.0
    external: 1.2.0
    google: 1.20.0
    helm: 1.2.0
    http: 1.2.0
    kubernetes: 1.13.3
    local: 1.4.0
    "null": 2.1.2
    random: 2.3.0
    template: 1.0.0
    tls: 2.2.0
