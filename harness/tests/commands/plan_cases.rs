//! Cases with `stage: plan`, on the built-in validator.

use crate::sandbox::Sandbox;

const CASE: &str = "cases/a/b.yaml";

/// Its assertions are on lines 22 and 23.
const SUBNETS: &str = "\
title: One subnet for each zone
stage: plan
config: |
  variable \"zones\" {}
  data \"aws_availability_zones\" \"all\" {}
  resource \"aws_subnet\" \"private\" {
    count             = var.zones
    vpc_id            = \"vpc-1\"
    availability_zone = data.aws_availability_zones.all.names[count.index]
  }
  output \"last\" {
    value = reverse(aws_subnet.private)[0].availability_zone
  }
files:
  terraform.tfvars: zones = 1
vars:
  zones: 2 # wins over the file
given:
  data.aws_availability_zones.all: {names: [a, b, c]}
expect: []
assert:
  - length(aws_subnet.private) == 2
  - output.last == \"b\"
";

#[test]
fn a_changed_plan_is_a_diff() {
    let sandbox = Sandbox::blessed(&[(CASE, SUBNETS)]);
    let snapshot = sandbox.read("expected/a/b.txt");
    assert!(snapshot.contains("aws_subnet.private[1]") && snapshot.contains("last = \"b\""), "{snapshot}");
    sandbox.edit(CASE, "vpc-1", "vpc-2");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["changed-snapshot"]);

    std::fs::remove_file(sandbox.path(CASE)).unwrap();
    sandbox.write("cases/other.yaml", crate::sandbox::VALID);
    sandbox.tfcase("bless").exits(0).says("1 orphaned file removed");
}

#[test]
fn an_assertion_that_does_not_hold_is_never_blessed() {
    for (assertion, kind, says) in [
        ("output.last == \"c\"", "failed-assertion", "\"b\""),
        ("aws_subnet.private[0].id != \"\"", "unknown-assertion", "apply"),
        ("output.lats == 1", "invalid-assertion", "lats"),
    ] {
        let sandbox = Sandbox::with(&[(CASE, &SUBNETS.replace("output.last == \"b\"", assertion))]);
        sandbox.tfcase("bless").exits(1).says("cases/a/b.yaml:23: ").says(assertion).says(says);
        assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), [kind]);
        assert!(!sandbox.path("expected").exists());
    }
}

#[test]
fn where_the_plan_fails_the_assertions_are_about_fixed() {
    let failing = SUBNETS.replace("zones: 2", "zones: 4").replace("expect: []", "expect: [{summary: Invalid index}]");
    let sandbox = Sandbox::with(&[(CASE, &failing)]);
    assert_eq!(sandbox.tfcase("bless --format json").exits(1).kinds(), ["unreached-assertions"]);

    sandbox.write(CASE, format!("{failing}fixed:\n  case.tfvars.json: '{{\"zones\": 3}}'\n"));
    sandbox.tfcase("bless").exits(1).says("b.yaml:22: assertion failed, with `fixed` laid over the case");
    sandbox.edit(CASE, "\"zones\": 3", "\"zones\": 2");
    sandbox.tfcase("bless").exits(0);
}

#[test]
fn a_known_gap_covers_an_assertion_until_it_holds() {
    let sandbox = Sandbox::with(&[(CASE, &format!("{SUBNETS}  - 1 == 2\nknown_gap: Not yet\n"))]);
    sandbox.tfcase("bless").exits(0).says("1 known gap");
    sandbox.edit(CASE, "1 == 2", "2 == 2");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["gap-closed"]);
}

#[test]
fn reducing_drops_the_values_of_what_goes() {
    let case = "\
title: t
stage: plan
config: |
  variable \"size\" {}
  variable \"name\" {}
  data \"aws_region\" \"here\" {}
  resource \"terraform_data\" \"a\" {
    count = var.size
    input = \"${var.name}-${data.aws_region.here.region}\"
  }
vars:
  name: web
  size: -1 # too few
given: {data.aws_region.here: {region: a}}
expect:
  - summary: Invalid count argument
";
    let sandbox = Sandbox::with(&[(CASE, case)]);
    sandbox.tfcase("reduce a/b").exits(0);
    let reduced = sandbox.read(CASE);
    assert!(reduced.contains("vars:\n  size: -1 # too few\nexpect:") && !reduced.contains("name"), "{reduced}");
    sandbox.tfcase("run").exits(0);
}
