title: A type that a slice of a schema leaves out is not judged
schema:
  providers: {helm: 1.2.0}
config: |
  data "helm_repository" "stable" {
    name = "stable"
    url  = "https://charts.example.com"
  }
expect:
  - code: no-schema
    severity: warning
    near: helm_repository
