# What real releases said. Written by `tfcase bless --engine`.
input: 1839c08c65abe099521fece654cf1fcb
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 7:23: Unknown token: 7:23 IDENT tls.spare'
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
  - error: Cannot override provider configuration
    at: main.tf:7
  - warning: Reference to undefined provider
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
