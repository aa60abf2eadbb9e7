//! The text that each kind of fix leaves.

use super::{fixes_beside, guesses, surely_fixes};

#[test]
fn misspelt_names() {
    let marked = r#"‹varaible›«variable» "zone" {
  type = ‹lsit›«list»(object({ name = ‹strng›«string» }))
}
locals {
  first = ‹uper›«upper»(var.‹zoen›«zone»[0].‹nmae›«name») # the first
  sizes = { small = 1 }
  names = [for zone in var.zone : ‹zoen›«zone».name if ‹zne›«zone» != null]
}
resource "‹random_pte›«random_pet»" "name" {
  ‹cuont›«count»  = local.sizes["‹smal›«small»"]
  ‹prefxi›«prefix» = "${local.‹frist›«first»}-${‹conut›«count».index}"
  ‹lifecylce›«lifecycle» {}
  provisioner "‹local-exce›«local-exec»" {
    when    = ‹destory›«destroy»
    command = self.id
  }
}
module "child" {
  ‹sorce›«source» = "./‹chidl›«child»"
  ‹inptu›«input»  = random_pet.‹nam›«name»[0].‹seperator›«separator»
}
output "result" {
  value = module.‹chld›«child».‹reslt›«result»
}
"#;
    let child = "variable \"input\" {}\noutput \"result\" { value = 1 }\n";
    fixes_beside("--fix --unsafe-fixes", marked, &[("child/main.tf", child)]);
}

#[test]
fn each_and_count() {
    guesses(
        r#"resource "terraform_data" "counted" {
  count = 2
  input = ‹each.key›«count.index»
}
resource "terraform_data" "keyed" {
  for_each = { a = { size = 1 } }
  input    = [‹count.index›«each.key», each.«value.»size]
}
"#,
    );
}

#[test]
fn quotes_and_functions_from_older_releases() {
    surely_fixes(
        r#"variable "names" {
  type = ‹"list"›«list(string)»
}
resource "terraform_data" "first" {
  input = ‹map(›«tomap({»
    "a"‹,›« =» ‹list(›«tolist([»1, 2«]»), # numbers
    «(»var.names[0]‹,›«) =» ‹list(›«tolist([»3«]»),
  «}»)
}
resource "aws_ecs_service" "second" {
  name       = "api"
  depends_on = [‹"›terraform_data.first‹"›]
  dynamic "ordered_placement_strategy" {
    for_each = var.names
    iterator = ‹"it"›«it»
    content { type = it.value }
  }
}
"#,
    );
}

#[test]
fn an_object_becomes_a_block() {
    surely_fixes(
        r#"resource "aws_ecs_service" "api" {
	name = "api"
‹	placement_constraints = []
›	network_configuration ‹= { subnets = ["a"], "assign_public_ip" : true }›«{
		subnets = ["a"]
		assign_public_ip = true
	}»
	service_connect_configuration ‹= ›{ # mesh
		enabled = true
		log_configuration {
			log_driver = "awslogs"
		}
	}
	deployment_circuit_breaker ‹= ›{
		enable   = true‹,› # for now, at least
		rollback = true /* a, b */‹,›
	}
	lifecycle ‹= ›{ prevent_destroy = true }
}
"#,
    );
}

#[test]
fn syntax_errors_are_mended_with_their_cause() {
    surely_fixes(
        r#"resource "aws_ecs_service" "api" {
  name = "api"‹,›
  tags «= »{
    "Name"       = "api",
    "team:owner" = "web"
  }
  network_configuration {
    subnets = [
      "a"«,» # first
      "b"
    ]
  }
}
"#,
    );
}

#[test]
fn blocks_become_an_argument() {
    let marked = r#"module "child" {
  source = "./child"
  tags «= »{
    team = "web" # the owner
  }
‹  rules {
    port = 80
    limit { rate = 1 }
  }
  # secure
  rules {
    port = 443
  }
›«  rules = [
    {
      port = 80
      limit = { rate = 1 }
    },
    # secure
    {
      port = 443
    },
  ]
»}
"#;
    let child = "variable \"tags\" { type = map(string) }\n\
        variable \"rules\" { type = list(object({ port = number, limit = optional(object({ rate = number })) })) }\n";
    fixes_beside("--fix", marked, &[("child/main.tf", child)]);
}

#[test]
fn dynamic_becomes_a_for_expression() {
    surely_fixes(
        r#"variable "values" {
  type = map(list(string))
}
resource "helm_release" "ingress" {
  name  = "ingress"
  chart = "ingress-nginx"
‹  dynamic "set" {
    # one for each
    for_each = var.values
    content {
      name  = set.key # as given
      value = join(",", [for item in set.value : "${item}${length(set.value)}"])
    }
  }
  set {
    name  = "note"
    value = <<EOT
  kept
EOT
  }
›«  set = concat(
    # one for each
    [for key, set_item in var.values : {
      name  = key # as given
      value = join(",", [for item in set_item : "${item}${length(set_item)}"])
    }],
    [{
      name  = "note"
      value = <<EOT
  kept
EOT
    }],
  )
»}
"#,
    );
}

#[test]
fn a_list_of_maps_becomes_dynamic() {
    surely_fixes(
        r#"resource "aws_ecs_service" "api" {
  name = "api"
‹  ordered_placement_strategy = [
    { type = "random" }, # first
    { type = "spread", field = "host" },
  ]
›«  dynamic "ordered_placement_strategy" {
    for_each = [
      { type = "random" }, # first
      { type = "spread", field = "host" },
    ]
    content {
      type  = ordered_placement_strategy.value.type
      field = try(ordered_placement_strategy.value.field, null)
    }
  }
»}
"#,
    );
}

#[test]
fn a_list_of_unknown_maps_loses_no_field() {
    guesses(
        r#"variable "rules" {}
resource "aws_ecs_service" "api" {
  name = "api"
  ‹placement_constraints = var.rules›«dynamic "placement_constraints" {
    for_each = var.rules
    content {
      expression = try(placement_constraints.value.expression, null)
      type       = placement_constraints.value.type
    }
  }»
}
"#,
    );
}
