# What real releases said. Written by `tfcase bless --engine`.
input: 7c9949953c85c76b4656455e6d6b05e2
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'terraform_data.node: provisioner local_exec couldn''t be found'
- releases:
  - terraform@0.12.31
  said:
  - error: 'Failed to instantiate provisioner "local_exec" to obtain schema: unknown provisioner "local_exec"'
- releases:
  - terraform@0.13.7
  said:
  - error: Could not load plugin
- releases:
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Missing required provisioner plugin
fixed:
- releases:
  - terraform@1.15.5
  said: []
