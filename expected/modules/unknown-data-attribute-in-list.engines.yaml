# What real releases said. Written by `tfcase bless --engine`.
input: 2e557bf76226b5eff8f41c30bc836640
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'module.balancer.aws_elb.front: instances: should be a list'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  said:
  - warning: Interpolation-only expressions are deprecated
    at: balancer/main.tf:7
- releases:
  - terraform@0.13.7 with aws 2.30.0
  said:
  - warning: Interpolation-only expressions are deprecated
    at: balancer/main.tf:7
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:7
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said: []
