# What real releases said. Written by `tfcase bless --engine`.
input: 27821ce870f4c0f53850c91af8ddaf0a
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'provider.tls: : invalid or unknown key: proxy'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Unsupported block type
    at: main.tf:2
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Invalid URL
    detail: URL "proxy.example.com" contains no host
    at: main.tf:3
