title: A type that a slice of a schema leaves out is not judged
schema:
  providers: {helm: 2.17.0}
config: |
  data "helm_template" "ingress" {
    name  = "ingress"
    chart = "ingress-nginx"
  }
expect:
  - code: no-schema
    severity: warning
    near: helm_template
