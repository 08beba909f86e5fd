//! Names for hatchlings.

use recess_sim::Rng;

const NAMES: &str = "Acorn Alfie Apricot Bagel Basil Bean Biscuit Blip Blossom Bobbin Bramble Bubbles Button Caper \
    Captain Cashew Chip Cinder Cleo Clover Cocoa Comet Coral Cricket Crumpet Dab Daisy Dash Dimple Doodle Dot Drift \
    Dumpling Echo Eddy Ember Fennel Fig Finn Fizz Flick Flora Fudge Gill Ginger Glimmer Gus Hazel Hiccup Honey Indigo \
    Iris Jasper Jelly Juniper Kelp Kiwi Lagoon Lemon Lentil Lily Luna Mango Maple Marble Marina Miso Misty Mochi \
    Muffin Nacho Nibbles Noodle Nori Nutmeg Olive Opal Otto Pancake Peach Pearl Pebble Pepper Pickle Pip Plum Poppy \
    Pudding Quill Radish Ripple Rocket Rusty Saffron Sardine Scout Sesame Shelly Skipper Splash Sprout Squirt Sunny \
    Tango Tansy Tide Toffee Truffle Tulip Twig Velvet Waffle Wanda Whisk Willow Wisp Yuzu Zest Ziggy Zuzu";

/// A name that is not taken, numbered if it has to be.
pub(super) fn fresh_name(is_taken: impl Fn(&str) -> bool, rng: &mut Rng) -> String {
    let count = NAMES.split(' ').count();
    let mut names = NAMES.split(' ').cycle().skip(rng.int(0..count as u32) as usize);
    if let Some(name) = names.clone().take(count).find(|name| !is_taken(name)) {
        return name.into();
    }
    let name = names.next().expect("the names go round for ever");
    (2_u32..).map(|number| format!("{name} {number}")).find(|name| !is_taken(name)).expect("the tank is finite")
}
