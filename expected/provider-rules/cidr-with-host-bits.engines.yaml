# What real releases said. Written by `tfcase bless --engine`.
input: 06e3aae787650f8f692ddb900b9edb5b
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'aws_security_group_rule.partners: "cidr_blocks.1" must contain a valid network CIDR, got "198.51.100.77/28"'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: '"cidr_blocks.1" must contain a valid network CIDR, got "198.51.100.77/28"'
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
  - error: '"198.51.100.77/28" is not a valid IPv4 CIDR block; did you mean "198.51.100.64/28"?'
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
