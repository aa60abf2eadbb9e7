# What real releases said. Written by `tfcase bless --engine`.
input: 8c056ae02efe5d69a8fa000f9560fad2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'module.app.output.redirect: local.redirect_uri: no local value of this name has been declared'
- releases:
  - terraform@0.12.31
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Reference to undeclared local value
    at: app/main.tf:6
- releases:
  - terraform@0.13.7
  said:
  - error: Reference to undeclared local value
    at: app/main.tf:6
  - warning: Interpolation-only expressions are deprecated
    at: app/main.tf:6
fixed:
- releases:
  - terraform@1.15.5
  said: []
