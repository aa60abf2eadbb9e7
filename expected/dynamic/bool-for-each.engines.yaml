# What real releases said. Written by `tfcase bless --engine`.
input: b794b1f634cc991b868983d7ad61457a
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error parsing main.tf: At 2:10: Unknown token: 2:10 IDENT bool'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Missing required argument
    at: main.tf:5
  - error: Invalid dynamic for_each value
    at: main.tf:8
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Invalid dynamic for_each value
    at: main.tf:8
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
