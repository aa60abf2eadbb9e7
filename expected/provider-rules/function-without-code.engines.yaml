# What real releases said. Written by `tfcase bless --engine`.
input: 32cf1090445fbe92241b648548642c86
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'Error parsing main.tf: At 5:19: Unknown token: 5:19 IDENT var.role_arn'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  - terraform@0.13.7 with aws 2.30.0
  said:
  - error: expected runtime to be one of [dotnetcore1.0 dotnetcore2.0 dotnetcore2.1 go1.x java8 nodejs4.3 nodejs4.3-edge nodejs6.10 nodejs8.10 nodejs10.x provided python2....
    at: main.tf:3
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Invalid combination of arguments
    at: main.tf:3
  - error: Invalid combination of arguments
    at: main.tf:3
  - error: Invalid combination of arguments
    at: main.tf:3
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
