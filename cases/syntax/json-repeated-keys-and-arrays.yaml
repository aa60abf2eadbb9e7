title: In JSON, repeated keys and arrays each make more blocks
files:
  main.tf.json: |
    {
      "variable": { "a": {} },
      "variable": [{ "b": {} }, { "c": {} }],
      "output": { "all": { "//": "A comment.", "value": "${[var.a, var.b, var.c]}" } }
    }
expect: []
