# What real releases said. Written by `tfcase bless --engine`.
input: 6768d4baddf16cf84b4dbae210c2188e
results:
- releases:
  - terraform@0.11.14 with archive 1.3.0
  said:
  - error: 'Error parsing main.tf: At 11:23: unexpected token while parsing list: IDENT'
- releases:
  - terraform@0.12.31 with archive 1.3.0
  - terraform@0.13.7 with archive 1.3.0
  said:
  - warning: using archive_file as a resource is deprecated; consider using the data source instead
    at: main.tf:1
  - error: Cannot index a set value
    at: main.tf:11
- releases:
  - terraform@1.3.9 with archive 2.8.0
  - terraform@1.5.7 with archive 2.8.0
  - terraform@1.9.8 with archive 2.8.0
  - terraform@1.13.5 with archive 2.8.0
  - terraform@1.15.5 with archive 2.8.0
  - opentofu@1.9.1 with archive 2.8.0
  - opentofu@1.11.5 with archive 2.8.0
  said:
  - error: Cannot index a set value
    at: main.tf:11
fixed:
- releases:
  - terraform@1.15.5 with archive 2.8.0
  said: []
