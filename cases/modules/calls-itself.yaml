title: Modules cannot call each other in a circle, whatever their count
files:
  main.tf: |
    module "tree" {
      source = "./tree"
    }
  tree/main.tf: |
    module "branch" {
      source = "../branch"
    }
  branch/main.tf: |
    module "tree" {
      source = "../tree"
      count  = 0
    }
expect:
  - code: module-calls-itself
    near: '../tree'
fixed:
  branch/main.tf: |
    output "leaves" {
      value = 1
    }
