# What real releases said. Written by `tfcase bless --engine`.
input: a15e37f4f87d32f44a8a3c2caaaa573a
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'google_service_account_iam_member.deploy: "service_account_id" ("builder@shop-live.iam.gserviceaccount.com") doesn''t match regexp "projects/(?:(?:[-a-z0-9]{1,63...'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@0.13.7 with google 2.18.1
  said:
  - error: '"service_account_id" ("builder@shop-live.iam.gserviceaccount.com") doesn''t match regexp "projects/(?:(?:[-a-z0-9]{1,63}\\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?...'
    at: main.tf:1
- releases:
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: '"service_account_id" ("builder@shop-live.iam.gserviceaccount.com") doesn''t match regexp "projects/(?:(?:[-a-z0-9]{1,63}\\.)*(?:[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?...'
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
