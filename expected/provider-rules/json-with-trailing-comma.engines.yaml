# What real releases said. Written by `tfcase bless --engine`.
input: d6e00cc39348c0bedb2c1b980311c65a
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 3:12: Unknown token: 3:12 IDENT templatefile'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: '"policy" contains an invalid JSON: invalid character ''}'' looking for beginning of object key string'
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
  - error: '"policy" contains an invalid JSON: invalid character ''}'' looking for beginning of object key string'
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
