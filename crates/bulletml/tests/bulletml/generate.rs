//! Random patterns that use every element and type, within what libBulletML can run.

use proptest::{collection::vec, option, prelude::*, sample::select};

type Text = BoxedStrategy<String>;

/// Uneven numbers, so that no turn is a tie that rounding decides.
fn amount(scale: f64) -> Text {
    let variable = select(&["1", "$rank", "$rand", "$1", "$2", "(0.3-$rank)/2"][..]);
    (-1000..1000, variable).prop_map(move |(n, v)| format!("{:.4}*{v}", (f64::from(n) + 0.37) * scale / 997.0)).boxed()
}

fn value(name: &'static str, scale: f64) -> Text {
    let kind = select(&["", " type='absolute'", " type='relative'", " type='sequence'"][..]);
    (kind, amount(scale)).prop_map(move |(kind, amount)| format!("<{name}{kind}>{amount}</{name}>")).boxed()
}

fn maybe(text: Text) -> Text {
    option::of(text).prop_map(Option::unwrap_or_default).boxed()
}

fn wrapped(name: &'static str, parts: Vec<Text>) -> Text {
    parts.prop_map(move |parts| format!("<{name}>{}</{name}>", parts.concat())).boxed()
}

fn count(name: &'static str, most: i32) -> Text {
    (-2..2 * most).prop_map(move |halves| format!("<{name}>{halves}/2</{name}>")).boxed()
}

fn reference(kind: &'static str, level: u32) -> Text {
    vec(wrapped("param", vec![amount(1.5)]), 0..3)
        .prop_map(move |params| format!("<{kind}Ref label='n{level}'>{}</{kind}Ref>", params.concat()))
        .boxed()
}

fn launch() -> Vec<Text> {
    vec![maybe(value("direction", 400.0)), maybe(value("speed", 2.0))]
}

/// Elements of one level refer only to the level below, so every pattern ends.
fn bullet(level: u32) -> Text {
    let actions = (level > 0).then(|| vec(prop_oneof![action(level - 1, 0), reference("action", level - 1)], 0..4));
    wrapped("bullet", launch().into_iter().chain(actions.map(|all| all.prop_map(|all| all.concat()).boxed())).collect())
}

fn fire(level: u32) -> Text {
    wrapped("fire", [launch(), vec![prop_oneof![bullet(level), reference("bullet", level)].boxed()]].concat())
}

fn action(level: u32, repeats: u32) -> Text {
    let drift = |name| maybe(value(name, 0.5));
    let mut commands = vec![
        (6, count("wait", 9)),
        (3, fire(level)),
        (1, reference("fire", level)),
        (2, wrapped("changeDirection", vec![value("direction", 40.0), count("term", 30)])),
        (2, wrapped("changeSpeed", vec![value("speed", 0.5), count("term", 20)])),
        (1, wrapped("accel", vec![drift("horizontal"), drift("vertical"), count("term", 20)])),
        (1, Just("<vanish/>".into()).boxed()),
    ];
    commands.extend((level > 0).then(|| (2, reference("action", level - 1))));
    commands.extend((repeats > 0).then(|| (3, wrapped("repeat", vec![count("times", 5), action(level, repeats - 1)]))));
    wrapped(
        "action",
        vec![vec(proptest::strategy::Union::new_weighted(commands), 1..6).prop_map(|c| c.concat()).boxed()],
    )
}

fn labelled(text: Text, label: String) -> Text {
    text.prop_map(move |text| text.replacen('>', &format!(" label='{label}'>"), 1)).boxed()
}

pub fn pattern() -> impl Strategy<Value = String> {
    let level = |n| [bullet(n), fire(n), action(n, 1)].map(|text| labelled(text, format!("n{n}")));
    let tops = ["top", "top2"].map(|label| labelled(action(2, 1), label.into()));
    let parts: Vec<Text> = (0..3).flat_map(level).chain(tops).collect();
    (select(&["vertical", "horizontal"][..]), parts)
        .prop_map(|(kind, parts)| format!("<bulletml type='{kind}'>\n{}\n</bulletml>\n", parts.join("\n")))
}
