# What real releases said. Written by `tfcase bless --engine`.
input: 8d003534ef3d184393c9cd0435afe698
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 4:21: Unknown token: 4:21 IDENT var.role_arn'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: '"valid_until": invalid RFC3339 timestamp'
    at: main.tf:3
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: 'expected "valid_until" to be a valid RFC3339 date, got "2031-06-30 18:00:00Z": parsing time "2031-06-30 18:00:00Z" as "2006-01-02T15:04:05Z07:00": cannot parse ...'
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
