# What real releases said. Written by `tfcase bless --engine`.
input: fa5cf77adedb78384a55c82b77d63f40
results:
- releases:
  - terraform@0.11.14
  said:
  - error: 'Error parsing main.tf: key ''value "web"'' expected start of object (''{'') or assignment (''='')'
- releases:
  - terraform@0.12.31
  - terraform@0.13.7
  - terraform@1.3.9
  - terraform@1.5.7
  - terraform@1.9.8
  - terraform@1.13.5
  - terraform@1.15.5
  - opentofu@1.9.1
  - opentofu@1.11.5
  said:
  - error: Missing required argument
    at: main.tf:1
  - error: Invalid block definition
    at: main.tf:2
  - error: Unsupported block type
    at: main.tf:2
fixed:
- releases:
  - terraform@1.15.5
  said: []
