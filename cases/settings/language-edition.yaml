title: The only language edition is TF2021
config: |
  terraform {
    language = TF2030
  }
expect:
  - code: unsupported-language
    summary: Unsupported language edition
    near: language
fixed:
  main.tf: |
    terraform {
      language = TF2021
    }
