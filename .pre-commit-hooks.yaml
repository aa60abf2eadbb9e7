- id: tfcase-validate
  name: tfcase validate
  description: Validates every Terraform module in the repository, with no init. Needs tfcase on PATH.
  entry: tfcase validate --recursive
  language: system
  files: \.(tf|tf\.json|tftpl)$
  pass_filenames: false
