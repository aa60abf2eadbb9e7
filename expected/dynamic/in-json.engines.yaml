# What real releases said. Written by `tfcase bless --engine`.
input: 0af0ec7bc5e33294af25da1a612ad3dd
results:
- releases:
  - terraform@0.11.14 with tls 2.2.0
  said:
  - error: 'Error loading main.tf.json: Error reading config for tls_cert_request[web]: subject.value: resource variables must be three parts: TYPE.NAME.ATTR'
- releases:
  - terraform@0.12.31 with tls 2.2.0
  - terraform@0.13.7 with tls 2.2.0
  said:
  - error: Extraneous JSON object property
    at: main.tf.json:5
  - error: Missing required argument
    at: main.tf.json:7
- releases:
  - terraform@1.3.9 with tls 4.3.0
  - terraform@1.5.7 with tls 4.3.0
  - terraform@1.9.8 with tls 4.3.0
  - terraform@1.13.5 with tls 4.3.0
  - terraform@1.15.5 with tls 4.3.0
  - opentofu@1.9.1 with tls 4.3.0
  - opentofu@1.11.5 with tls 4.3.0
  said:
  - error: Extraneous JSON object property
    at: main.tf.json:5
fixed:
- releases:
  - terraform@1.15.5 with tls 4.3.0
  said: []
