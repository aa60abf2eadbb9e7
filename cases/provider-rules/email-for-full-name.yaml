title: '`service_account_id` takes an account''s full name, not its email address'
source: https://github.com/hashicorp/terraform-provider-google/issues/1374
reported:
  engine: terraform 0.11.7
  providers: {google: 1.9.0}
  status: reproduces
config: |
  resource "google_service_account_iam_member" "deploy" {
    service_account_id = "builder@shop-live.iam.gserviceaccount.com"
    role               = "roles/iam.serviceAccountTokenCreator"
    member             = "group:release@example.com"
  }
expect:
  - code: refused-value
    near: service_account_id
fixed:
  main.tf: |
    resource "google_service_account_iam_member" "deploy" {
      service_account_id = "projects/shop-live/serviceAccounts/builder@shop-live.iam.gserviceaccount.com"
      role               = "roles/iam.serviceAccountTokenCreator"
      member             = "group:release@example.com"
    }
