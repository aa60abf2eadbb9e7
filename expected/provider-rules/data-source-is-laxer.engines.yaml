# What real releases said. Written by `tfcase bless --engine`.
input: 73bd4cf041ca1c9fd90cc5d181e21511
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'data.google_service_account.found: "account_id" ("100200300400") doesn''t match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"'
  - error: 'google_service_account.made: "account_id" ("500600700800") doesn''t match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@0.13.7 with google 2.18.1
  said:
  - error: '"account_id" ("100200300400") doesn''t match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"'
    at: main.tf:1
  - error: '"account_id" ("500600700800") doesn''t match regexp "^[a-z](?:[-a-z0-9]{4,28}[a-z0-9])$"'
    at: main.tf:5
- releases:
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: '"account_id" ("500600700800") must match regex "^[a-z]([-a-z0-9]*[a-z0-9])?$"'
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
