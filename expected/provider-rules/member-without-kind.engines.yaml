# What real releases said. Written by `tfcase bless --engine`.
input: 0d7464d23595e85a84075725d1fc1356
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'google_sourcerepo_repository_iam_member.readers: Provider doesn''t support resource: google_sourcerepo_repository_iam_member'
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
  - error: 'invalid value "staff@example.com" for member (IAM members must have one of the values outlined here: https://cloud.google.com/billing/docs/reference/rest/v1/Pol...'
    at: main.tf:4
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
