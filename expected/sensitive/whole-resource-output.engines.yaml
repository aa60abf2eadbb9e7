# What real releases said. Written by `tfcase bless --engine`.
input: 08d9937694a1d2197056ba16d8c5232a
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 6:15: Unknown token: 6:15 IDENT tls_private_key.admin'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said: []
