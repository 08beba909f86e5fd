//! What a keeper works toward: goals, the album and family trees.

use egui::{Align2, Color32, Rect, Ui, vec2};
use recess_engine::{
    art,
    gfx::{Camera, Canvas, sprite_in},
    palette,
    widgets::{self, BODY, SMALL, font, heading, meter, note, text_at, text_in},
};
use recess_rules::tank::{Album, Fate, FishId, GOALS, Look, Progress, Species, Tank};

use super::fish::Likeness;

pub fn goals(ui: &mut Ui, tank: &Tank) {
    heading(ui, &format!("Goals: {} of {}", tank.goals().filter(|progress| progress.is_met).count(), GOALS.len()));
    let (met, open): (Vec<Progress>, Vec<Progress>) = tank.goals().partition(|progress| progress.is_met);
    for Progress { goal, count, is_met } in open.into_iter().chain(met) {
        let (width, line) = (ui.available_width(), font(ui.ctx(), BODY).size * 1.4);
        let title =
            if goal.target > 1 { format!("{} ({count}/{})", goal.title, goal.target) } else { goal.title.into() };
        let text = format!("{} Reward: {}.", goal.hint, goal.reward);
        let hint =
            ui.painter().layout(text, font(ui.ctx(), SMALL), widgets::Look::of(ui.ctx()).faint_ink(), width - 20.0);
        let rect = widgets::reading_stop(ui, vec2(width, line + hint.size().y + 12.0));
        ui.painter().rect_filled(
            rect,
            10.0,
            if is_met { palette::LEAF_LIGHT.gamma_multiply(0.35) } else { palette::WHITE },
        );
        let top = rect.shrink2(vec2(10.0, 4.0)).with_max_y(rect.top() + 4.0 + line);
        text_in(ui.painter(), top.with_max_x(top.right() - 90.0), Align2::LEFT_CENTER, &title, BODY);
        if is_met {
            sprite_in(ui.painter(), art::ui::CHECK, top.with_min_x(top.right() - line), Color32::WHITE);
        } else {
            meter(
                ui.painter(),
                top.with_min_x(top.right() - 84.0).shrink2(vec2(0.0, line / 2.0 - 7.0)),
                count as f32 / goal.target as f32,
                palette::LEAF,
            );
        }
        ui.painter().galley(top.left_bottom(), hint, palette::INK);
    }
}

pub fn album(ui: &mut Ui, tank: &Tank) {
    heading(ui, &format!("Album: {} of {}", tank.album().found(), Album::SIZE));
    ui.spacing_mut().item_spacing.y = 4.0;
    note(ui, "Young mix their parents' colours and patterns. Press a fish to see its name.");
    // A finger leaves no pointer behind, so the last place pointed at is kept.
    let pointer = ui.ctx().pointer_interact_pos();
    let pointer = ui.data_mut(|data| {
        let kept = data.get_temp_mut_or_default::<Option<egui::Pos2>>(egui::Id::unique("album"));
        *kept = pointer.or(*kept);
        *kept
    });
    let columns = if ui.available_width() > 640.0 { usize::from(Look::COUNT) } else { usize::from(Look::COUNT) / 2 };
    let (width, line) = (ui.available_width(), font(ui.ctx(), SMALL).size * 1.4);
    let cell = vec2(width / columns as f32, (width / columns as f32 * 0.7).min(52.0));
    for species in Species::ALL {
        let page =
            widgets::reading_stop(ui, vec2(width, line + cell.y * usize::from(Look::COUNT).div_ceil(columns) as f32));
        let place = |index: usize| {
            Rect::from_min_size(
                page.min + vec2(0.0, line) + cell * vec2((index % columns) as f32, (index / columns) as f32),
                cell,
            )
        };
        let pointed =
            Look::all().enumerate().find(|&(index, _)| pointer.is_some_and(|pointer| place(index).contains(pointer)));
        let title = format!(
            "{}: tier {}, rarity {} to {}",
            species.name(),
            species.tier(),
            species.rarities().start(),
            species.rarities().end()
        );
        let tally = pointed.map_or(format!("{}/{}", tank.album().found_of(species), Look::COUNT), |(_, look)| {
            Likeness::of(species, look).look_name()
        });
        let tally = text_at(ui.painter(), page.right_top(), Align2::RIGHT_TOP, &tally, SMALL);
        text_in(ui.painter(), Rect::from_min_max(page.min, tally.left_bottom()), Align2::LEFT_CENTER, &title, SMALL);
        let mut canvas = Canvas::new(ui.painter(), ui.clip_rect(), Camera::default());
        for (index, look) in Look::all().enumerate() {
            let likeness = Likeness::of(species, look);
            let tint = match tank.album().found_of(species) {
                _ if tank.album().has(species, look) => Color32::WHITE,
                0 => Color32::from_black_alpha(40),
                _ => Color32::from_white_alpha(55),
            };
            likeness.draw(&mut canvas, likeness.fitted(place(index).shrink(2.0)).tinted(tint), 0.0);
        }
    }
    ui.add_space(4.0);
}

pub fn family(ui: &mut Ui, tank: &Tank, id: FishId) {
    let Some(subject) = tank.relative(id) else { return };
    heading(ui, &format!("{}'s family", subject.identity.name));
    let parents_of = |fish: &Option<FishId>| {
        fish.and_then(|id| tank.relative(id)?.identity.parents).map_or([None; 2], |parents| parents.map(Some))
    };
    let mut generations = vec![vec![Some(id)]];
    while let Some(older) = Some(generations[0].iter().flat_map(parents_of).collect::<Vec<_>>())
        .filter(|older| older.iter().any(Option::is_some) && older.len() <= 4)
    {
        generations.insert(0, older);
    }
    let (width, line) = (ui.available_width(), font(ui.ctx(), SMALL).size * 1.36);
    let storey = 56.0 + line * 2.0 + 22.0;
    let tree = widgets::reading_stop(ui, vec2(width, storey * generations.len() as f32 - 22.0));
    for (depth, generation) in generations.iter().enumerate() {
        let size = vec2(width / generation.len() as f32, storey - 22.0);
        for (index, relative) in
            generation.iter().enumerate().filter_map(|(index, id)| Some((index, tank.relative((*id)?)?)))
        {
            let cell = Rect::from_min_size(tree.min + vec2(index as f32 * size.x, depth as f32 * storey), size);
            if generation.len() > 1 {
                let (foot, child_x) = (cell.center_bottom(), if index % 2 == 0 { cell.right() } else { cell.left() });
                let elbow = vec![
                    foot,
                    foot + vec2(0.0, 10.0),
                    egui::pos2(child_x, foot.y + 10.0),
                    egui::pos2(child_x, foot.y + 20.0),
                ];
                ui.painter().line(elbow, (3.0, palette::WOOD));
            }
            let identity = relative.identity;
            Likeness::of(identity.species(), identity.look)
                .portrait(ui.painter(), cell.with_max_y(cell.top() + 54.0).shrink2(vec2(4.0, 0.0)));
            let fate = match relative.fate {
                Fate::Swimming => "",
                Fate::Died => ", died",
                Fate::Sold => ", sold",
                Fate::Flushed => ", gone",
            };
            let (name, detail) = cell.with_min_y(cell.top() + 56.0).split_top_bottom_at_fraction(0.5);
            text_in(ui.painter(), name, Align2::CENTER_CENTER, &identity.name, SMALL);
            text_in(ui.painter(), detail, Align2::CENTER_CENTER, &format!("Rarity {}{fate}", identity.rarity), SMALL);
        }
    }
    let children: Vec<&str> = tank.children(id).map(|child| child.identity.name.as_str()).collect();
    let origin = if subject.identity.parents.is_some() {
        format!("Generation {}.", subject.identity.generation)
    } else {
        "Hatched from a shop's egg.".into()
    };
    note(
        ui,
        &if children.is_empty() {
            format!("{origin} No young yet.")
        } else {
            format!("{origin} Young: {}.", children.join(", "))
        },
    );
}
