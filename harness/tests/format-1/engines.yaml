reference: terraform@1.15.5
releases:
  terraform@0.11.14: old
  terraform@1.15.5: current
  opentofu@1.11.5: current
providers:
  current: {"null": 3.3.0}
  old: {"null": 2.1.2}
