title: A JSON string is a template where expressions are evaluated
files:
  main.tf.json: |
    {
      "variable": { "size": { "description": "As in ${a b}" } },
      "locals": { "size": "${1 2}" }
    }
expect:
  - code: invalid-template-syntax
    summary: Extra characters after interpolation expression
    near: locals
fixed:
  main.tf.json: |
    {
      "variable": { "size": { "description": "As in ${a b}" } },
      "locals": { "size": "${1 + 2}" }
    }
