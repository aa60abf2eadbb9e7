# What real releases said. Written by `tfcase bless --engine`.
input: baf22f3b7598ca0cebc7dca0ed2da520
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'aws_lb_target_group.checkout: only alphanumeric characters and hyphens allowed in "name"'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: only alphanumeric characters and hyphens allowed in "name"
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
  - error: only alphanumeric characters and hyphens allowed in "name"
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
