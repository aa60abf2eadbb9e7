title: '`concat` joins lists, not strings; a template joins strings'
source: https://github.com/christian-posta/openshift-terraform-ansible/issues/3
reported:
  engine: terraform 0.7.4
  error: 'At column 3, line 1: concat: argument 1 should be type list, got type string in:'
  status: reworded
config: |
  resource "null_resource" "worker" {
    count    = 2
    triggers = { name = "${concat("worker-", "a")}" }
  }
expect:
  - summary: Invalid function argument
    near: concat
fixed:
  main.tf: |
    resource "null_resource" "worker" {
      count    = 2
      triggers = { name = "worker-${count.index}" }
    }
