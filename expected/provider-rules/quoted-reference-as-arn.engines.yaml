# What real releases said. Written by `tfcase bless --engine`.
input: a7ec87507b163b389d7bbbe42123f58d
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 2:24: Unknown token: 2:24 IDENT jsonencode'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: Missing required argument
    at: main.tf:5
  - error: Missing required argument
    at: main.tf:5
  - error: Unsupported argument
    at: main.tf:7
  - error: Unsupported argument
    at: main.tf:8
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: '"role" (aws_iam_role.resize.arn) is an invalid ARN: arn: invalid prefix'
    at: main.tf:9
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
