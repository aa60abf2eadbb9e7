# What real releases said. Written by `tfcase bless --engine`.
input: 7244996f60bee4541d471b78aeca7c97
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'google_container_cluster.batch: : invalid or unknown key: enable_autopilot'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@0.13.7 with google 2.18.1
  said:
  - error: Unsupported argument
    at: main.tf:4
- releases:
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: Conflicting configuration arguments
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
