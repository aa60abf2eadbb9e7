# What real releases said. Written by `tfcase bless --engine`.
input: 76a2d15125f13fb45852490fa061ae12
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0
  said:
  - error: 'module.service.aws_ecs_service.api: load_balancer: should be a list'
- releases:
  - terraform@0.12.31 with aws 2.30.0
  said:
  - error: Unsupported argument
    at: service/main.tf:9
  - warning: Interpolation-only expressions are deprecated
    at: service/main.tf:9
- releases:
  - terraform@0.13.7 with aws 2.30.0
  said:
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:11
  - error: Unsupported argument
    at: service/main.tf:9
  - warning: Interpolation-only expressions are deprecated
    at: service/main.tf:9
- releases:
  - terraform@1.3.9 with aws 6.46.0
  - terraform@1.5.7 with aws 6.46.0
  - terraform@1.9.8 with aws 6.46.0
  - terraform@1.13.5 with aws 6.46.0
  - terraform@1.15.5 with aws 6.46.0
  - opentofu@1.9.1 with aws 6.46.0
  - opentofu@1.11.5 with aws 6.46.0
  said:
  - error: Unsupported argument
    at: service/main.tf:9
fixed:
- releases:
  - terraform@1.15.5 with aws 6.46.0
  said: []
