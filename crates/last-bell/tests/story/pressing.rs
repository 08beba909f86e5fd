//! The whole game, without typing a word.

use crate::player::*;

const TO_THE_SECOND_TURN: &str = "west, screen, use, say damp cardigan, metronome, take, east, east, south, lamp, take, \
    west, lamp, use, east, north, east, timetable, sign, take, north, box, take orange hat, take pair of tights, \
    metronome, use, metronome, drop, south, west, south, west, south, tights, show to Mr Gorringe, \
    north, east, north, east, north, north, pass, take, assembly, press, south, east, yes, pass, show to Mrs Pell, \
    west, west, west, locker, read my hand, dial 1420, diary, west, library book, use, \
    east, south, south, west, south, floor sign, drop, coffee, take, oil, take, \
    north, east, east, north, east, north, north, east, coffee, use, tower key, take, west, lunch, press, \
    south, south, south, south, oil, use, north, east, south, crank handle, use, water, use, \
    north, west, north, north, west, north, fork, use, tongue, use, \
    south, west, north, printout, take, magnet, take, listen, say custard, west, listen";
const RETUNE: &str = "east, south, east, south, south, south, hat, use, north, north, west, west, \
    chocolate, show to Taz, the truth, east, east, east, south, south, planter, empty, recorder, use, \
    north, north, north, west, recorder, play, north, recorder, play";
/// Ends where it began, in the Observatory.
const ENROL: &str = "telescope, use, east, microscope, use, salt, use, south, south, west, kit, play, east, east, \
    bench, sit on, north, cabinet, take silver cup, east, north, sport, press, south, south, east, cup, use, \
    west, south, bib, wear, south, plants, smell, register, use, north, north, north, west, west, north, west";

/// Presses the choice or exit with that label, or else the thing whose label ends so.
fn press(player: &mut Player, wanted: &str) {
    let status = player.0.status();
    let mut exits = status.exits.iter().map(|exit| exit.direction.to_string());
    let choice = status.choices.iter().find(|choice| choice.label == wanted);
    let mut things = status.backpack.iter().chain(&status.nouns);
    let button = choice.or_else(|| things.find(|thing| thing.label.to_lowercase().ends_with(wanted)));
    let command = exits.find(|exit| exit == wanted).or(button.map(|button| button.command.clone()));
    player.play(&command.unwrap_or_else(|| panic!("no {wanted} after {:#?}", player.0.transcript().back())));
}

fn pressed(mut player: Player, labels: &str) -> Player {
    labels.split(", ").for_each(|label| press(&mut player, label));
    player
}

#[test]
fn every_ending_can_be_reached_by_pressing_alone() {
    let fork = pressed(Player::in_quad(), TO_THE_SECOND_TURN);
    for (title, route) in [
        ("Full Attendance", "east, south, east, north, rope, pull"),
        ("Early Dismissal", "east, south, east, south, east, south, listen, magnet, use, west, south, minibus, use"),
        (
            "Closed for Repairs",
            "east, south, south, south, south, printout, show to Mr Gorringe, north, north, north, east, north, wheel, use",
        ),
        ("Transfer Student", &format!("{RETUNE}, rope, pull")),
        ("Present", &format!("{ENROL}, {RETUNE}, rope, pull")),
    ] {
        let player = pressed(fork.clone(), &format!("{route}, yes"));
        assert_eq!((player.ending().as_deref(), player.health()), (Some(title), 3));
    }
}
