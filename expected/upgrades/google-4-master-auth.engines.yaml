# What real releases said. Written by `tfcase bless --engine`.
input: 0d2aaaaaa548cdf65870bdc60ea64689
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'google_container_cluster.main: "master_auth.0.password": required field is not set'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@0.13.7 with google 2.18.1
  said: []
- releases:
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: Insufficient client_certificate_config blocks
    at: main.tf:4
  - error: Unsupported argument
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
