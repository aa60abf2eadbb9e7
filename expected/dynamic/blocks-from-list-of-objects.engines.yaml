# What real releases said. Written by `tfcase bless --engine`.
input: 7ab14838a33dd774d4ab1500d2419319
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 9:16: error while trying to parse object within list: At 9:24: Unknown token: 9:24 IDENT aws_lb_target_group.api.arn'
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
  said: []
