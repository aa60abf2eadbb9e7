title: An IAM member starts with its kind, such as `group:`
source: https://github.com/hashicorp/terraform-provider-google/issues/4910
reported:
  engine: terraform 0.12.14
  providers: {google: 2.18.1}
  status: unconfirmed
config: |
  resource "google_sourcerepo_repository_iam_member" "readers" {
    repository = "handbook"
    role       = "roles/source.reader"
    member     = "staff@example.com"
  }
expect:
  - code: refused-value
    near: staff@
fixed:
  main.tf: |
    resource "google_sourcerepo_repository_iam_member" "readers" {
      repository = "handbook"
      role       = "roles/source.reader"
      member     = "group:staff@example.com"
    }
