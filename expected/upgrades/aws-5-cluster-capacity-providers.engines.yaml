# What real releases said. Written by `tfcase bless --engine`.
input: da86be973ce95fb7e3eda91c4e45648e
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'aws_ecs_cluster.jobs: : invalid or unknown key: capacity_providers'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Unsupported argument
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
