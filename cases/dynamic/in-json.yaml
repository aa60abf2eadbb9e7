title: A dynamic block works in JSON, and its content is checked
files:
  main.tf.json: |
    {"resource": {"tls_cert_request": {"web": {
      "private_key_pem": "key",
      "dynamic": {"subject": {
        "for_each": ["web"],
        "content": {"comon_name": "${subject.value}"}
      }}
    }}}}
expect:
  - code: unsupported-argument
    near: comon_name
fixed:
  main.tf.json: |
    {"resource": {"tls_cert_request": {"web": {
      "private_key_pem": "key",
      "dynamic": {"subject": {
        "for_each": ["web"],
        "content": {"common_name": "${subject.value}"}
      }}
    }}}}
