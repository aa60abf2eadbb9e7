# What real releases said. Written by `tfcase bless --engine`.
input: 565e645c99de1955cdf39a094f5dde32
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - warning: 'output "image": must use splat syntax to access data.google_compute_image.os attribute "self_link", because it has "count" set; use data.google_compute_image.os...'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: Missing resource instance key
    at: main.tf:7
- releases:
  - terraform@0.13.7 with google 2.18.1
  said:
  - error: Missing resource instance key
    at: main.tf:7
  - warning: Interpolation-only expressions are deprecated
    at: main.tf:7
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
