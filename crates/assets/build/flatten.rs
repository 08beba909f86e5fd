//! SVG to drawing steps.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result, bail, ensure};
use usvg::{
    Node, Transform,
    tiny_skia_path::{self as skia, PathSegment},
};

use crate::{
    Rgb,
    step::{Paint, Path, Segment, Step, Stop},
};

/// Returns the viewBox, and steps measured from its top left corner.
pub fn flatten(svg: &str, palette: &BTreeSet<Rgb>) -> Result<([f32; 4], Vec<Step>)> {
    let document = usvg::roxmltree::Document::parse(svg)?;
    // usvg is built without fonts, and would drop text silently.
    ensure!(!document.descendants().any(|node| node.has_tag_name("text")), "text is not supported: draw it as paths");
    let numbers = document.root_element().attribute("viewBox").context("no viewBox")?.split_whitespace();
    let view_box = numbers.map(str::parse).collect::<Result<Vec<f32>, _>>()?;
    let view_box = view_box.try_into().ok().context("a viewBox needs four numbers")?;
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut flattener = Flattener { palette, steps: Vec::new() };
    flattener.group(tree.root(), Transform::identity())?;
    ensure!(!flattener.steps.is_empty(), "it draws nothing");
    Ok((view_box, flattener.steps))
}

struct Flattener<'a> {
    palette: &'a BTreeSet<Rgb>,
    steps: Vec<Step>,
}

impl Flattener<'_> {
    fn group(&mut self, group: &usvg::Group, outer: Transform) -> Result<()> {
        ensure!(group.mask().is_none() && group.filters().is_empty(), "masks and filters are not supported");
        let transform = outer.pre_concat(group.transform());
        let before = self.steps.len();
        if let Some(clip) = group.clip_path() {
            let mut outline = skia::PathBuilder::new();
            collect_outlines(clip.root(), transform.pre_concat(clip.transform()), &mut outline);
            self.steps.push(Step::Clip(encode(&outline.finish().context("empty clip path")?, Transform::identity())));
        }
        if group.opacity().get() < 1.0 {
            self.steps.push(Step::Fade(group.opacity().get()));
        }
        let layers = self.steps.len() - before;
        for node in group.children() {
            match node {
                Node::Group(inner) => self.group(inner, transform)?,
                Node::Path(path) => self.path(path, transform)?,
                Node::Image(_) | Node::Text(_) => bail!("images and text are not supported"),
            }
        }
        self.steps.extend((0..layers).map(|_| Step::Pop));
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform) -> Result<()> {
        let fill = path.fill().map(|fill| self.fill(path.data(), fill, transform)).transpose()?;
        let stroke = path.stroke().map(|stroke| self.stroke(path.data(), stroke, transform)).transpose()?;
        let ordered =
            if path.paint_order() == usvg::PaintOrder::FillAndStroke { [fill, stroke] } else { [stroke, fill] };
        self.steps.extend(ordered.into_iter().flatten());
        Ok(())
    }

    fn fill(&self, path: &skia::Path, fill: &usvg::Fill, transform: Transform) -> Result<Step> {
        let paint = self.paint(fill.paint(), fill.opacity().get(), transform)?;
        Ok(Step::Fill { path: encode(path, transform), paint, even_odd: fill.rule() == usvg::FillRule::EvenOdd })
    }

    fn stroke(&self, path: &skia::Path, stroke: &usvg::Stroke, transform: Transform) -> Result<Step> {
        let paint = self.paint(stroke.paint(), stroke.opacity().get(), transform)?;
        let (across, down) = (transform.sx.hypot(transform.ky), transform.kx.hypot(transform.sy));
        let pen = stroke.to_tiny_skia();
        if pen.dash.is_none() && (across / down - 1.0).abs() < 0.05 {
            let (round_cap, round_join) =
                (pen.line_cap == skia::LineCap::Round, pen.line_join == skia::LineJoin::Round);
            return Ok(Step::Stroke {
                path: encode(path, transform),
                paint,
                width: pen.width * across,
                round_cap,
                round_join,
            });
        }
        // A dashed or stretched pen has no step of its own, so store the shape that it inks.
        let dashed = pen.dash.as_ref().and_then(|dash| path.dash(dash, 4.0));
        let inked = dashed.as_ref().unwrap_or(path).stroke(&pen, 4.0).context("a stroke inks nothing")?;
        Ok(Step::Fill { path: encode(&inked, transform), paint, even_odd: false })
    }

    fn paint(&self, paint: &usvg::Paint, opacity: f32, outer: Transform) -> Result<Paint> {
        let stops = |gradient: &usvg::BaseGradient| -> Result<Vec<Stop>> {
            let stop = |stop: &usvg::Stop| {
                Ok(Stop { offset: stop.offset().get(), rgba: self.rgba(stop.color(), stop.opacity().get() * opacity)? })
            };
            gradient.stops().iter().map(stop).collect()
        };
        let placed = |gradient: &usvg::BaseGradient| {
            let t = outer.pre_concat(gradient.transform());
            [t.sx, t.ky, t.kx, t.sy, t.tx, t.ty]
        };
        Ok(match paint {
            usvg::Paint::Color(colour) => Paint::Flat(self.rgba(*colour, opacity)?),
            usvg::Paint::LinearGradient(g) => {
                Paint::Linear { from: [g.x1(), g.y1()], to: [g.x2(), g.y2()], stops: stops(g)?, transform: placed(g) }
            }
            usvg::Paint::RadialGradient(g) => Paint::Radial {
                focus: [g.fx(), g.fy()],
                centre: [g.cx(), g.cy()],
                radius: g.r().get(),
                stops: stops(g)?,
                transform: placed(g),
            },
            usvg::Paint::Pattern(_) => bail!("patterns are not supported"),
        })
    }

    fn rgba(&self, usvg::Color { red, green, blue }: usvg::Color, opacity: f32) -> Result<[u8; 4]> {
        ensure!(
            self.palette.contains(&[red, green, blue]),
            "#{red:02x}{green:02x}{blue:02x} is not in assets/palette.toml"
        );
        Ok([red, green, blue, (opacity * 255.0).round() as u8])
    }
}

fn collect_outlines(group: &usvg::Group, outer: Transform, outline: &mut skia::PathBuilder) {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            Node::Group(inner) => collect_outlines(inner, transform, outline),
            Node::Path(path) => {
                path.data().clone().transform(transform).iter().for_each(|path| outline.push_path(path))
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

fn encode(path: &skia::Path, transform: Transform) -> Path {
    let mut pen = [0, 0];
    let mut to = |mut point: skia::Point| {
        transform.map_point(&mut point);
        let next = [point.x, point.y].map(|unit| (unit * Path::STEPS_PER_UNIT).round() as i32);
        let from = std::mem::replace(&mut pen, next);
        [next[0] - from[0], next[1] - from[1]]
    };
    let segment = |segment| match segment {
        PathSegment::MoveTo(a) => Segment::Move(to(a)),
        PathSegment::LineTo(a) => Segment::Line(to(a)),
        PathSegment::QuadTo(a, b) => Segment::Quad([to(a), to(b)]),
        PathSegment::CubicTo(a, b, c) => Segment::Cubic([to(a), to(b), to(c)]),
        PathSegment::Close => Segment::Close,
    };
    Path(path.segments().map(segment).collect())
}
