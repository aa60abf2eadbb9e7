- id: tfcase-validate
  name: tfcase validate
  description: Validates every Terraform module in the repository, with no init. Needs tfcase on PATH.
  entry: tfcase validate --recursive
  language: system
  # pre-commit matches no pattern against a deleted file, and `file()` can make any file part of a module.
  always_run: true
  pass_filenames: false
