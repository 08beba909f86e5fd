//! A mistake in the story files stops the build, and says where it is.

use recess_fiction::{Session, compile};
use recess_sim::Seed;

/// Also shows that the engine needs nothing from Last Bell.
const CELLAR: &str = r#"
verb.rub.thing = "Nothing."
rule = [{ on = "rub lamp", if = "!lit", do = "lit", say = "{lit ? ~ It glows.}" }]
[frame]
title = "Cellar"
opening = "Dark."
death = { title = "Dead", text = "Oh." }
starts = ["cellar"]
health = 1
health_words = ["Fine."]
chapters = [{ title = "One", recap = "Dark." }]
map_top = ""
map_bottom = ""
map_danger = "rats"
wall = "Wall."
detail = "Dust."
[room.cellar]
name = "Cellar"
label = "CELLAR"
square = 12
text = "A lamp."
thing.lamp = { name = "a lamp", kind = "item", text = "Brass." }
"#;

#[test]
fn another_story_plays() {
    let story = Box::leak(Box::new(compile(&[("cellar.toml".into(), CELLAR.into())]).unwrap()));
    assert_eq!(Session::new(story, Seed(0)).play("rub lamp. rub it").to_string(), "It glows.\n\nNothing.");
}

#[test]
fn mistakes_are_named() {
    for (right, wrong, fault) in [
        ("rub lamp", "rub lump", "no thing `lump`"),
        ("rub lamp", "rob lamp", "no verb `rob`"),
        ("do = \"lit\"", "do = \"lot\"", "`lit` is tested but never set"),
        ("do = \"lit\"", "do = \"lit go:attic\"", "no room `attic`"),
        ("glows.}", "glows.", "a `{` with no `}`"),
        ("square = 12", "square = 2", "north edge"),
        ("square = 12", "square = 12\nexits = [\"east\"]", "no way back"),
        ("kind =", "knid =", "unknown field `knid`"),
    ] {
        let faults = compile(&[("cellar.toml".into(), CELLAR.replace(right, wrong))]).unwrap_err().join("\n");
        assert!(faults.contains(fault), "{faults}");
    }
}
