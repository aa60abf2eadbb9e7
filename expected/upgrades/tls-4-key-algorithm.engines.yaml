# What real releases said. Written by `tfcase bless --engine`.
input: c4855ef82ac28d1574609f83d4ccba51
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 4:21: Unknown token: 4:21 IDENT var.key'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said: []
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Invalid Configuration for Read-Only Attribute
    at: main.tf:5
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
