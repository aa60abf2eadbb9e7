title: Hidden files, backups and other extensions are not configuration
files:
  main.tf: |
    output "ok" {
      value = true
    }
  .draft.tf: |
    not terraform
  main.tf.bak: |
    not terraform
  main.tofu: |
    not terraform
expect: []
