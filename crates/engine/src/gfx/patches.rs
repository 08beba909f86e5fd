//! The parts of a large picture that hold any ink. Software rendering pays as much for a clear pixel as for any other.

use egui::ColorImage;

/// Left, top, right and bottom, in 255ths of a sprite.
pub type Patch = [u8; 4];
pub const WHOLE: Patch = [0, 0, 255, 255];

/// Cells along each side, and the 255ths in each.
const CELLS: usize = 17;
const CELL: u8 = 15;
/// A further quad costs about as much as filling this many pixels.
const PIXELS_PER_QUAD: usize = 1500;

/// Patches that cover every inked pixel, or none if it is cheaper to draw the picture whole.
pub fn inked(image: &ColorImage) -> Vec<Patch> {
    let [width, height] = image.resolution();
    if width * height < 8 * PIXELS_PER_QUAD {
        return Vec::new();
    }
    // Filtering reads a pixel beyond a cell's edges.
    let span =
        |cell: usize, side: usize| (cell * side / CELLS).saturating_sub(1)..((cell + 1) * side / CELLS + 2).min(side);
    let (mut patches, mut clear_cells) = (Vec::<Patch>::new(), 0);
    for row in 0..CELLS {
        let has_ink = |column: usize| {
            span(row, height)
                .any(|y| image.pixels()[y * width..][span(column, width)].iter().any(|pixel| pixel.a() > 0))
        };
        let (cells, top, mut left) = (std::array::from_fn::<_, CELLS, _>(has_ink), row as u8 * CELL, 0);
        for run in cells.chunk_by(|a, b| a == b) {
            let right = left + run.len() as u8 * CELL;
            match patches.iter_mut().find(|patch| [patch[0], patch[2], patch[3]] == [left, right, top]) {
                _ if !run[0] => clear_cells += run.len(),
                Some(above) => above[3] += CELL,
                None => patches.push([left, top, right, top + CELL]),
            }
            left = right;
        }
    }
    let spared = clear_cells * width * height / (CELLS * CELLS);
    if spared > patches.len() * PIXELS_PER_QUAD { patches } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use recess_assets::art;

    use super::*;
    use crate::gfx::picture;

    #[test]
    fn patches_cover_each_inked_pixel_once_and_spare_others() {
        let size @ [width, height] = [700, 333];
        let image = picture(art::fishing::JETTY, size);
        let (patches, mut spared) = (inked(&image), 0);
        for (index, pixel) in image.pixels().iter().enumerate() {
            let [x, y] = [(index % width, width), (index / width, height)]
                .map(|(place, side)| ((place as f32 + 0.5) / side as f32 * 255.0) as u8);
            let covering =
                patches.iter().filter(|at| (at[0]..at[2]).contains(&x) && (at[1]..at[3]).contains(&y)).count();
            assert!(covering == 1 || covering == 0 && pixel.a() == 0, "pixel {index} is drawn {covering} times");
            spared += 1 - covering;
        }
        assert!(spared > width * height / 10);
    }
}
