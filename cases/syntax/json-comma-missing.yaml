title: JSON needs a comma between properties
files:
  main.tf.json: |
    { "locals": { "size": 1 "name": "web" } }
expect:
  - code: invalid-json
    summary: Missing attribute seperator comma
    near: locals
fixed:
  main.tf.json: |
    { "locals": { "size": 1, "name": "web" } }
