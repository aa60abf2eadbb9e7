title: A resource type that is a reserved word needs the `resource.` prefix
config: |
  locals {
    text = template.greeting
  }
expect:
  - code: invalid-reference
    near: template.greeting
