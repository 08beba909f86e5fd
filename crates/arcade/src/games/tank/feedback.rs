//! Sound and sparkle for what happens in the tank.

use egui::Context;
use recess_engine::{
    art,
    audio::{play, play_pitched},
    gfx::{Burst, Effects},
    palette,
    sound::tank as sounds,
    widgets::toast,
};
use recess_rules::tank::{Event, FishId, Tank, tuning};

pub fn answer(ctx: &Context, tank: &Tank, event: Event, effects: &mut Effects) {
    let name = |fish: FishId| tank.find_fish(fish).map_or("A fish", |fish| &fish.identity.name);
    let middle = glam::vec2(tuning::WIDTH, tuning::FLOOR) / 2.0;
    let mut show = |at, burst, sound| {
        effects.burst(at, burst);
        play(ctx, sound);
    };
    match event {
        Event::Sprinkled { at, .. } => show(at, Burst::ring(palette::WHITE, 26.0), sounds::SPRINKLE),
        Event::EggPlaced { at, .. } | Event::Placed { at, .. } | Event::PutAway { at, .. } => {
            show(at, Burst::bubbles(8), sounds::PLOP)
        }
        Event::Bred { parents, at } => {
            let hearts = Burst { gravity: -90.0, seconds: 1.4, ..Burst::of(art::ui::HEART, palette::WHITE, 6) };
            show(at, hearts, sounds::BREED);
            for parent in parents.into_iter().filter_map(|id| tank.find_fish(id)) {
                let drift = (at - parent.position) * 2.5;
                effects.burst(parent.position, Burst { drift, speed: 60.0, gravity: 0.0, ..hearts });
            }
        }
        Event::Ate { at, .. } => {
            show(at, Burst { speed: 50.0, scale: [0.45, 0.1], ..Burst::sparks(palette::WHITE, 2) }, sounds::NIBBLE)
        }
        Event::Puffed { at, .. } => show(at, Burst::bubbles(7), sounds::PUFF),
        Event::Flushed { at, .. } => show(at, Burst { speed: 140.0, ..Burst::bubbles(22) }, sounds::FLUSH),
        Event::Landed { at, .. } => show(
            at,
            Burst { speed: 70.0, seconds: 0.9, scale: [0.3, 0.9], ..Burst::of(art::ui::PUFF, palette::SAND, 6) },
            sounds::THUD,
        ),
        Event::CoinDropped { at } => show(at, Burst::sparks(palette::YELLOW, 4), sounds::BUBBLE),
        Event::Sold { price: amount, at, .. } | Event::Collected { amount, at } => {
            show(
                at,
                Burst::sparks(palette::YELLOW, 10),
                if matches!(event, Event::Sold { .. }) { sounds::SELL } else { sounds::COIN },
            );
            effects.pop_up(at, format!("+{amount}"), palette::YELLOW, 24.0);
        }
        Event::Hatched { species, new_look, at, .. } => {
            show(at, Burst::sparks(palette::WHITE, 12), if new_look { sounds::DISCOVER } else { sounds::HATCH });
            effects.pop_up(at, species.name(), palette::WHITE, 20.0);
        }
        Event::GrewUp { fish, at } => {
            show(at, Burst::of(art::ui::STAR, palette::YELLOW, 7), sounds::HATCH);
            effects.pop_up(at, format!("{} is grown!", name(fish)), palette::WHITE, 18.0);
        }
        Event::Died { fish, .. } => {
            toast(ctx, format!("{} has died. Flush it with the toilet.", name(fish)));
            play(ctx, sounds::DIE);
        }
        Event::Dripped { at } if effects.rng.chance(0.25) => {
            effects.burst(at, Burst { colour: palette::WATER_LIGHT, scale: [0.6, 0.3], ..Burst::splash(1) })
        }
        Event::Filled => {
            effects.confetti(middle);
            play(ctx, sounds::DISCOVER);
        }
        Event::GoalMet(goal) => {
            toast(ctx, format!("Goal met: {}. You get {}.", goal.title, goal.reward));
            play(ctx, sounds::GOAL);
        }
        Event::Gift { item, .. } => {
            toast(ctx, format!("A neighbour has left you a present: {}.", item.name()));
            play_pitched(ctx, sounds::GOAL, 0.9);
        }
        Event::Bought(_) => play(ctx, sounds::BUY),
        Event::Dripped { .. }
        | Event::SandPoured { .. }
        | Event::GotHungry { .. }
        | Event::Inspected(_)
        | Event::Renamed(_)
        | Event::WelcomeBack(_) => {}
    }
}
