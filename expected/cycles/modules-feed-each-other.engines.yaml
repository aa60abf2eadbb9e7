# What real releases said. Written by `tfcase bless --engine`.
input: 4c2cf0d864bb06af79f6ec9c3f954aba
results:
- releases:
  - terraform@0.11.14 with null 2.1.2
  - terraform@0.12.31 with null 2.1.2
  said:
  - error: 'Cycle: module.database.null_resource.group, module.database.output.id, module.database.var.peer, module.web.null_resource.group, module.web.output.id, module.we...'
- releases:
  - terraform@0.13.7 with null 2.1.2
  said:
  - error: 'Cycle: module.database.null_resource.group, module.database.output.id (expand), module.database.var.peer (expand), module.web.null_resource.group, module.web.ou...'
  - warning: Interpolation-only expressions are deprecated
    at: group/main.tf:5
  - warning: Interpolation-only expressions are deprecated
    at: group/main.tf:5
  - warning: Interpolation-only expressions are deprecated
    at: group/main.tf:10
  - warning: Interpolation-only expressions are deprecated
    at: group/main.tf:10
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:3
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:8
- releases:
  - terraform@1.3.9 with null 3.3.0
  - terraform@1.5.7 with null 3.3.0
  - terraform@1.9.8 with null 3.3.0
  - terraform@1.13.5 with null 3.3.0
  - terraform@1.15.5 with null 3.3.0
  said:
  - error: 'Cycle: module.database.null_resource.group, module.database.output.id (expand), module.database.var.peer (expand), module.web.null_resource.group, module.web.ou...'
- releases:
  - opentofu@1.9.1 with null 3.3.0
  - opentofu@1.11.5 with null 3.3.0
  said:
  - error: 'Cycle: module.database.null_resource.group, module.database.output.id (expand), module.database.var.peer (expand, input), module.database.var.peer (expand, refe...'
fixed:
- releases:
  - terraform@1.15.5 with null 3.3.0
  said: []
