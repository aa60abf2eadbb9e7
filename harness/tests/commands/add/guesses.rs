//! What is tried when the code that a report shows does not give its error.

use super::{add, corpus, report};

const UNKNOWN_COUNT: &str =
    "\nThe \"count\" value depends on resource attributes that cannot be determined until apply.";

#[test]
fn a_remedy_is_tried_without_what_it_adds() {
    let error = "Error: Missing required argument\n\nThe argument \"byte_length\" is required.\n\n";
    let code = "resource \"random_id\" \"a\" {\n  byte_length = 4\n}\n";
    add(&format!("{error}I had to add:\n{code}"), "").is("reproduces").edited("adds as a remedy");
    add(&format!("{error}My code:\n{code}"), "").is("unconfirmed").holds("byte_length = 4");
}

#[test]
fn a_short_form_of_the_code_may_give_an_error_that_names_its_cause() {
    let code = "locals {\n  short = coalesce(\"\", null)\n}";
    let of = |function: &str| {
        let (line, detail) =
            ("  name = one_of_many", format!("\nCall to function \"{function}\" failed: none is fit."));
        report(code, "Error in function call", "output \"long\"", line, &detail)
    };
    add(&of("coalesce"), "").is("reproduces").holds("short");
    add(&of("element"), "").is("unconfirmed");
}

#[test]
fn a_data_source_that_is_shown_does_not_become_the_unknown() {
    let line = "  count = length(data.acme_zones.a.names)";
    let code = format!("resource \"null_resource\" \"b\" {{\n{line}\n}}\ndata \"acme_zones\" \"a\" {{}}");
    let block = "resource \"null_resource\" \"b\"";
    add(&report(&code, "Invalid count argument", block, line, UNKNOWN_COUNT), "").is("unconfirmed");
}

#[test]
fn a_modules_output_may_be_the_unknown_if_the_error_gives_no_other_cause() {
    let code = "resource \"null_resource\" \"b\" {\n  count = module.net.size\n}\n";
    add(&format!("{code}Error: Invalid count argument"), "").is("reproduces");
}

#[test]
fn a_headline_of_two_words_counts_where_it_is_called_an_error() {
    let code = "variable \"on\" {\n  default = null\n}\nlocals {\n  a = var.on ? 1 : 0\n}\n";
    add(&format!("# Leaving it out gives a Null condition error\n\n{code}"), "").is("reproduces");
}

#[test]
fn what_is_piped_into_the_console_becomes_an_output() {
    let report = "```\n$ echo 'element([], 0)' | terraform console\nError: Error in function call\n```";
    add(report, "").is("reproduces").edited("console's input");
}

#[test]
fn an_error_may_stand_in_italics_or_below_its_label() {
    let code = "```\nresource \"random_pet\" \"a\" {\n  colour = 1\n}\n```\n";
    add(&format!("{code}_Error: random_pet.a: : invalid or unknown key: colour"), "").is("reworded");
    let later = "\n[ann]\nError:\nAn argument named \"colour\" is not expected here.";
    add(&format!("# It fails\n\n[ann]\n{code}{later}"), "").is("reproduces");
}

#[test]
fn a_collection_of_which_only_the_size_is_shown_may_hold_the_unknown() {
    let line = "  for_each = toset(var.ids)";
    let (code, block) =
        (format!("resource \"null_resource\" \"b\" {{\n{line}\n}}"), "resource \"null_resource\" \"b\"");
    let rest =
        "    │ var.ids is list of string with 1 element\n\nThe \"for_each\" value depends on resource attributes.";
    add(&report(&code, "Invalid for_each argument", block, line, rest), "").is("reproduces");
}

#[test]
fn a_warning_is_not_the_error_that_a_title_speaks_of() {
    let code = "provider \"null\" {\n  version = \"1.0.0\"\n}";
    let headline = "Version constraints inside provider configuration blocks are deprecated";
    let body = report(code, headline, "provider \"null\"", "  version = \"1.0.0\"", "").replace("Error", "Warning");
    add(&format!("# A deprecation error\n\n{body}"), "").is("reproduces");
    add(&format!("# An error at plan\n\n{body}"), "").is("unconfirmed");
}

#[test]
fn a_fragment_that_is_called_the_fix_is_not_taken_for_the_fault() {
    let code = "```\nresource \"random_shuffle\" \"a\" {\n  input = \"${split(\",\", \"a\")}\"\n}\n```\n";
    let fix = "**Fix:**\n\n```\ninput = [\"${split(\",\", \"a\")}\"]\n```\n";
    let added = add(&format!("* random_shuffle.a: input: should be a list\n\nFor random_shuffle:\n{code}{fix}"), "");
    assert!(added.json["status"] != "reworded", "{}", added.yaml);
}

#[test]
fn a_file_is_not_moved_out_of_the_module_that_its_path_names() {
    let calls = "module \"a\" {\n  source = \"./a\"\n  count = 1\n}\nmodule \"b\" {\n  source = \"./b\"\n}";
    let files =
        [("a/a.tf", "locals {}"), ("b/b.tf", "provider \"aws\" {\n  region = \"eu-west-1\"\n}"), ("main.tf", calls)];
    let files: String = files.iter().map(|(path, text)| format!("{path}\n```\n{text}\n```\n")).collect();
    add(&format!("{files}Error: Module is incompatible with count, for_each, and depends_on"), "").is("not-reproduced");
}

#[test]
fn an_error_with_no_place_may_be_one_that_try_hides() {
    let code = "output \"a\" {\n  value = try(tonumber(\"ten\"), 0)\n}\n";
    add(&format!("```\n{code}```\nWithout the guard I get:\n\nError: Invalid function argument\n"), "")
        .is("reproduces")
        .edited("left out `try`");
}

#[test]
fn an_iterator_whose_value_the_error_shows_gets_that_value() {
    let error = "Error: Invalid index\n\n  on main.tf line 4, in locals:\n   4:     first = zone.names[0]\n    \
                 |----------------\n    | zone.names is empty tuple\n";
    add(error, "--from-error").is("reproduces").edited("`zone.names`");
}

#[test]
fn nothing_is_built_from_half_an_expression() {
    let sandbox = corpus();
    let lines = "   4:   a = true ? [] : {\n   5:     b = 1\n";
    sandbox.write(
        "a.md",
        format!("Error: Inconsistent conditional result types\n\n  on main.tf line 4, in locals:\n{lines}"),
    );
    sandbox.tfcase("add a.md --from-error").exits(2).says("quotes no line");
}

#[test]
fn a_block_past_the_end_of_the_post_is_not_said_to_lack_something() {
    let error = "Error: Missing required argument\n\n  on main.tf line 9, in resource \"random_id\" \"a\":\n   \
                 9: resource \"random_id\" \"a\" {\n\nThe argument \"byte_length\" is required.\n\n";
    add(&format!("{error}variable \"size\" {{\n  default = 4\n  descr"), "").is("unconfirmed");
    add(&format!("```\nvariable \"size\" {{\n  default = 4\n```\n{error}"), "").is("reproduces");
}

#[test]
fn a_quoted_line_that_breaks_off_at_once_is_no_line() {
    let code = "```\noutput \"o\" {\n  value = [][0]\n}\n```\n";
    let error = "Error: Invalid index\n\n  on main.tf line 2, in output \"o\":\n   2:   va";
    add(&format!("{code}{error}"), "").is("reproduces");
}

#[test]
fn a_margin_note_says_which_reference_is_undeclared() {
    let report =
        |note| format!("```\nlocals {{\n  a = random_id.b.hex{note}\n}}\n```\nError: Reference to undeclared resource");
    add(&report(" # fails here"), "").is("reproduces");
    add(&report(""), "").is("unconfirmed");
}

#[test]
fn a_file_of_values_is_taken_as_it_was_pasted_only_if_it_is_blamed() {
    let code = "```\nvariable \"size\" {}\noutput \"o\" {\n  value = var.size + 1\n}\n```\nmy.tfvars\n";
    let error = "invalid value \"my.tfvars\" for flag -var-file: Error parsing my.tfvars: At 1:5: got: PERIOD";
    add(&format!("{code}```\nsize.a = 1\n```\n{error}"), "").is("reworded").holds("size.a = 1");
    add(&format!("{code}```\nsize=large\n```\nError: Invalid operand"), "").is("reproduces").edited("put quotes");
    let json = format!("{}.json\n```\n{{\"size\": \"large\"}}\n```\nError: Invalid operand", code.trim_end());
    add(&json, "").is("reproduces").holds("terraform.tfvars.json");
}

#[test]
fn reducing_keeps_the_dynamic_block_that_gives_too_few() {
    let dynamic =
        "  dynamic \"part\" {\n    for_each = var.parts\n    content {\n      content = part.value\n    }\n  }";
    let block = "data \"template_cloudinit_config\" \"a\"";
    let code = format!("variable \"parts\" {{\n  default = []\n}}\n{block} {{\n{dynamic}\n}}");
    add(&report(&code, "Insufficient part blocks", block, &format!("{block} {{"), ""), "")
        .is("reproduces")
        .holds("for_each = var.parts");
    let missed = "\nThe argument \"part\" is required, but no definition was found.";
    add(&report(&code, "Missing required argument", block, &format!("{block} {{"), missed), "").is("reworded");
}

#[test]
fn a_line_that_lost_its_number_may_have_stood_in_a_nested_block() {
    let error = "Error: Unsupported argument\non a.tf line 9, in resource \"tls_cert_request\" \"a\":\n    \
                 common_name = \"a\"\nAn argument named \"common_name\" is not expected here.\n";
    let sandbox = corpus();
    sandbox.write("report.md", error);
    sandbox.tfcase("add report.md --from-error").exits(2).says("nested block");
}

#[test]
fn the_type_that_a_report_declares_is_not_replaced_by_the_one_that_its_error_shows() {
    let (block, line) = ("resource \"acme_box\" \"a\"", "  for_each = var.zones");
    let code = format!("variable \"zones\" {{\n  type = set(string)\n}}\n{block} {{\n{line}\n}}");
    let shown = "    |----------------\n    | var.zones is tuple with 2 elements\n";
    add(&report(&code, "Invalid for_each argument", block, line, shown), "").is("unconfirmed").holds("set(string)");
}

#[test]
fn a_block_whose_type_is_in_quotes_is_code() {
    add("```\n\"ports\" {\n  web = 80\n}\n```\nArgument names must not be quoted.", "").is("reproduces");
}

#[test]
fn a_report_is_not_called_valid_without_the_argument_that_its_error_names() {
    let code = "```\nvariable \"roles\" {\n  default = []\n}\n```\n\n```\nroles = [path.module]\n```\n";
    let error = "The given value is not suitable for child module variable \"roles\" defined at a.tf:1,1-9: no.";
    add(&format!("{code}{error}"), "").is("unconfirmed").because("roles = ");
}

#[test]
fn a_line_that_an_error_quotes_is_not_dropped_as_a_sentence() {
    let line = "  value  random_id.a.hex";
    let missed = "Error: Missing required argument\n\n  on main.tf line 1, in output \"o\":\n   1: output \"o\" {\n\n";
    let report = report(&format!("output \"o\" {{\n{line}\n}}"), "Unsupported block type", "output \"o\"", line, "");
    add(&format!("{missed}{report}"), "").is("unconfirmed").holds(".hex");
}

#[test]
fn an_error_in_a_variables_value_leaves_no_bracket_open() {
    let error = "Error: Missing key/value separator\n\n  on <value for var.a> line 1:\n";
    add(&format!("```\nvariable \"a\" {{\n  default = {{\n    1_b = 2,\n```\n{error}"), "")
        .is("reproduces")
        .edited("closed");
}

#[test]
fn the_start_of_a_headline_counts_after_the_word_error() {
    let code = "resource \"random_pet\" \"a\" {\n  prefix = []\n}\n";
    add(&format!("# Getting Error: incorrect attribute value\n\n{code}"), "").is("reproduces");
}

#[test]
fn the_errors_of_0_11_may_be_listed_with_dashes() {
    let code = "```\nresource \"random_pet\" \"a\" {\n  colour = 1\n}\n```\n";
    add(&format!("{code}- random_pet.a: : invalid or unknown key: colour"), "").is("reworded");
}

#[test]
fn a_variable_is_not_the_unknown_where_a_headline_is_all_that_is_reported() {
    let report = |keys: &str| {
        let code =
            format!("resource \"random_pet\" \"a\" {{}}\nresource \"null_resource\" \"b\" {{\n  for_each = {keys}\n}}");
        format!("# Invalid for_each argument\n\n```\n{code}\n```")
    };
    add(&report("toset([var.name, random_pet.a.id])"), "").is("reproduces").holds("random_pet.a.id");
    add(&report("var.name"), "").is("unconfirmed");
}

#[test]
fn a_call_that_stands_alone_is_tried_as_an_output() {
    let report = "```\ntomap({\n  a = 1\n  b = []\n})\n```\nInvalid value for \"v\" parameter: no single type.";
    add(report, "").is("reproduces").edited("stands alone");
}

#[test]
fn a_numbered_line_with_its_values_belongs_to_the_error_in_the_title() {
    let shown = "64:   zone = local.zones[local.name]\n    |----------------\n    | local.zones is object with no attributes\n    \
                 | local.name is \"a\"\n";
    add(&format!("# Error: Invalid index\n\n```\n{shown}```\n\n```\nlocals {{\n  b = 1\n}}\n```"), "").is("reproduces");
}

#[test]
fn a_name_that_no_block_of_the_resource_has_is_put_in_if_the_report_is_about_that_resource() {
    let rest = "An argument named \"colour\" is not expected here.\n\nresource \"random_pet\" \"a\" {\n  len";
    add(&format!("# random_pet has no colour\n\n{rest}"), "").is("reproduces").edited("put in `colour`");
    add(&format!("# It fails\n\n{rest}"), "").is("unconfirmed");
}

#[test]
fn no_provider_is_left_out_for_an_error_that_misses_one() {
    let line = "  a = provider::aws::arn_parse(\"arn:aws:s3:::a\")";
    let code = format!("terraform {{\n  required_providers {{\n    aws = {{}}\n  }}\n}}\nlocals {{\n{line}\n}}");
    add(&report(&code, "Unknown provider function", "locals", line, ""), "").lacks("status: reproduces");
}
