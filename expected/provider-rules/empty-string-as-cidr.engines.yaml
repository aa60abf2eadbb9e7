# What real releases said. Written by `tfcase bless --engine`.
input: 6ee4e4e09c672a11f07f8d0975d73ddf
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 8:23: Unknown token: 8:23 IDENT split'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: '"ipv6_cidr_blocks.0" must contain a valid CIDR, got error parsing: invalid CIDR address:'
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
  - error: '"" is not a valid CIDR block: invalid CIDR address:'
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
