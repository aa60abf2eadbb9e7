# What real releases said. Written by `tfcase bless --engine`.
input: 63db38fc62701e871903788994a8c269
results:
- releases:
  - terraform@0.11.14 with google 1.20.0
  said:
  - error: 'google_container_cluster.shared: "ip_allocation_policy.0.cluster_secondary_range_name": conflicts with ip_allocation_policy.0.services_ipv4_cidr_block'
  - error: 'google_container_cluster.shared: "ip_allocation_policy.0.services_ipv4_cidr_block": conflicts with ip_allocation_policy.0.cluster_secondary_range_name'
- releases:
  - terraform@0.12.31 with google 2.18.1
  - terraform@0.13.7 with google 2.18.1
  said:
  - error: '"ip_allocation_policy.0.cluster_secondary_range_name": conflicts with ip_allocation_policy.0.services_ipv4_cidr_block'
    at: main.tf:1
  - error: '"ip_allocation_policy.0.services_ipv4_cidr_block": conflicts with ip_allocation_policy.0.cluster_secondary_range_name'
    at: main.tf:1
- releases:
  - terraform@1.3.9 with google 7.33.0
  - terraform@1.5.7 with google 7.33.0
  - terraform@1.9.8 with google 7.33.0
  - terraform@1.13.5 with google 7.33.0
  - terraform@1.15.5 with google 7.33.0
  - opentofu@1.9.1 with google 7.33.0
  - opentofu@1.11.5 with google 7.33.0
  said:
  - error: Conflicting configuration arguments
    at: main.tf:5
  - error: Conflicting configuration arguments
    at: main.tf:6
fixed:
- releases:
  - terraform@1.15.5 with google 7.33.0
  said: []
