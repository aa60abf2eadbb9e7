# What real releases said. Written by `tfcase bless --engine`.
input: 8f5b4124446a5621c0066203b298c310
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'module "app": "count" is not a valid argument'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  said:
  - error: Reserved argument name in module block
    at: main.tf:3
- releases:
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Module does not support count
    at: main.tf:3
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  said:
  - error: Module is incompatible with count, for_each, and depends_on
    at: main.tf:3
- releases:
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Module is incompatible with count, for_each, enabled and depends_on
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
