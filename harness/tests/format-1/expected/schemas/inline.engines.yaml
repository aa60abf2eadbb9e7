# What real releases said. Written by `tfcase bless --engine`.
input: ab420b3574f83a3151bfce71c4553347
results:
- releases:
  - terraform@0.11.14
  - terraform@1.15.5
  - opentofu@1.11.5
  skipped: an inline schema has no provider to run
