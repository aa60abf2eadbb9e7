# What real releases said. Written by `tfcase bless --engine`.
input: 2794670d899c82ece9b0f4e73dcd5976
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'aws_s3_bucket_acl.site: Provider doesn''t support resource: aws_s3_bucket_acl'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: Invalid resource type
    at: main.tf:1
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Invalid combination of arguments
    at: main.tf:1
  - error: Invalid combination of arguments
    at: main.tf:1
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
