# What real releases said. Written by `tfcase bless --engine`.
input: e0ef4b082b3094900e6ed9d84328152a
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'tls_cert_request.web: "key_algorithm": required field is not set'
  - error: 'tls_cert_request.web: "subject": required field is not set'
  - error: 'tls_cert_request.web: : invalid or unknown key: dynamic'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Missing required argument
    at: main.tf:1
  - error: Missing dynamic content block
    at: main.tf:3
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Missing dynamic content block
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
