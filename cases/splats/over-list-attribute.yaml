title: A splat works on any list, such as a resource's nested blocks
source: https://github.com/hashicorp/terraform/issues/2833
config: |
  resource "aws_elasticache_cluster" "cache" {
    cluster_id      = "cache"
    engine          = "memcached"
    node_type       = "cache.t3.micro"
    num_cache_nodes = 2
  }

  output "addresses" {
    value = "${join(",", aws_elasticache_cluster.cache.cache_nodes.*.address)}"
  }
expect: []
