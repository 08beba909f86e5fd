//! Behaviour that needs no reference to check: arithmetic, the library's defects put right, and limits.

use recess_bulletml::{Cause, Error, Pattern, Sample, limits, trace};

use crate::file;

const SHOT: &str = "<fire><bullet/></fire>";

fn run(top: &str, rest: &str, ticks: u32) -> Result<Sample, Error> {
    trace(&Pattern::from_text(&file(top, rest)).unwrap(), ticks, 0.5, 0.25, ticks).next().unwrap()
}

fn repeat(times: &str, body: &str) -> String {
    format!("<repeat><times>{times}</times><action>{body}</action></repeat>")
}

#[test]
fn arithmetic() {
    let cases =
        [("1+2*3", 7.0), ("8/2/2", 2.0), ("-(-2)", 2.0), ("+.5 + 1.", 1.5), ("7%4", 3.0), ("1e2", 100.0), ("$7", 1.0)];
    for (expression, value) in cases.into_iter().chain([("2*-$rank - $rand", -1.25)]) {
        let sample = run(&format!("<fire><speed>{expression}</speed><bullet/></fire>"), "", 1).unwrap();
        assert_eq!(sample.cy, value, "{expression}");
    }
}

#[test]
fn waits_are_whole_ticks_and_a_repeat_runs_at_least_once() {
    let fired = |top: &str| run(top, "", 10).unwrap().fired;
    assert_eq!(fired(&repeat("99", &format!("{SHOT}<wait>2.9</wait>"))), 5);
    assert_eq!(fired(&repeat("99", &format!("{SHOT}<wait>0.9</wait>"))), 99);
    assert_eq!(fired(&repeat("-3", SHOT)), 1);
    assert_eq!(fired(&format!("<vanish/>{SHOT}<wait>1</wait>{SHOT}")), 1);
}

#[test]
fn a_reference_to_a_nested_or_top_element_returns() {
    let top = format!("<action label='inner'>{SHOT}</action><actionRef label='inner'/><actionRef label='top2'/>{SHOT}");
    assert_eq!(run(&top, &format!("<action label='top2'>{SHOT}</action>"), 1).unwrap().fired, 5);
}

#[test]
fn recursion_at_the_end_of_an_action_can_go_on_for_ever() {
    let again = "<actionRef label='loop'><param>$1+1</param></actionRef>";
    let rest = format!("<action label='loop'>{SHOT}<wait>1</wait>{again}</action>");
    assert_eq!(run(again, &rest, 5000).unwrap().fired, 5000);
}

#[test]
fn runaway_patterns_meet_a_limit_and_name_the_place() {
    let cause = |top: &str, rest: &str| run(top, rest, 100).unwrap_err().cause;
    assert_eq!(cause(&repeat("99999999999", ""), ""), Cause::TooMuchWork);
    assert_eq!(cause("<actionRef label='top'/>", ""), Cause::TooMuchWork);
    assert_eq!(cause("<actionRef label='top'/><vanish/>", ""), Cause::RecursionTooDeep(limits::EMITTER_STACK_WORDS));
    assert_eq!(cause(&repeat("999999999", SHOT), ""), Cause::TooManyBullets);
    assert_eq!(cause("<wait>$rank*1e9*1e9</wait>", ""), Cause::NumberTooLarge);
    let split = "<fire><bulletRef label='cell'/></fire>";
    let cell = format!("<bullet label='cell'><action>{split}{split}<wait>999</wait></action></bullet>");
    assert_eq!(cause(split, &cell), Cause::TooManyScripts);
    let error = run("<wait>3</wait>\n  <wait>1/($rank-0.5)</wait>", "", 9).unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 3: division by zero");
}
