title: An output of the root module cannot be deprecated
config: |
  output "url" {
    value      = "https://example.com"
    deprecated = "Use endpoint."
  }
expect:
  - code: deprecated-root-output
    near: deprecated
fixed:
  main.tf: |
    output "url" {
      value       = "https://example.com"
      description = "Use endpoint."
    }
