//! The OpenGL calls. Software rasterisers run instancing five times slower than this, so each sprite is read from a
//! data texture by `gl_VertexID`, and the round bullets of a swarm are single points.
#![expect(unsafe_code, reason = "every OpenGL call is unsafe; these use only objects that this file made")]

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use eframe::{
    egui_glow::Painter,
    glow::{self, HasContext as _},
};
use egui::{Color32, PaintCallbackInfo, Rect, TextureId, epaint::ViewportInPixels};

use super::patches::Patch;

/// Three texels of `sprite.vert`'s data texture. Positions are in egui points.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    pub corner: [f32; 2],
    pub across: [f32; 2],
    pub down: [f32; 2],
    pub tint: [u8; 4],
    pub patch: Patch,
    pub uv: [f32; 4],
}

/// 14 bits each of x and y across a swarm's area, then 4 of look.
pub type Dot = u32;
pub const DOT_STEPS: f32 = 16383.0;

pub enum Batch {
    Clip(Rect),
    Quads { texture: TextureId, range: Range<usize> },
    Dots { range: Range<usize>, area: Rect, diameter: f32, colours: &'static [Color32] },
}

const TEXELS_PER_QUAD: usize = 3;
const QUADS_PER_ROW: usize = 512;

pub struct Gpu {
    sprites: glow::Program,
    sprite_screen: glow::UniformLocation,
    quad_array: glow::VertexArray,
    indices: glow::Buffer,
    quad_texture: glow::Texture,
    rows: usize,
    swarm: glow::Program,
    swarm_uniforms: [glow::UniformLocation; 3],
    dot_array: glow::VertexArray,
    dot_buffer: glow::Buffer,
}

impl Gpu {
    pub fn new(gl: &glow::Context) -> Option<Self> {
        let sprites = program(gl, include_str!("sprite.vert"), include_str!("sprite.frag"))?;
        let swarm = program(gl, include_str!("swarm.vert"), include_str!("swarm.frag"))?;
        unsafe {
            gl.use_program(Some(sprites));
            gl.uniform_1_i32(gl.get_uniform_location(sprites, "quads").as_ref(), 1);
            let (dot_array, dot_buffer) = (gl.create_vertex_array().ok()?, gl.create_buffer().ok()?);
            gl.bind_vertex_array(Some(dot_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(dot_buffer));
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_i32(0, 1, glow::UNSIGNED_INT, 0, 0);
            if !gl.version().is_embedded {
                gl.enable(glow::PROGRAM_POINT_SIZE);
            }
            let uniform = |name| gl.get_uniform_location(swarm, name);
            Some(Self {
                sprites,
                sprite_screen: gl.get_uniform_location(sprites, "screen")?,
                quad_array: gl.create_vertex_array().ok()?,
                indices: gl.create_buffer().ok()?,
                quad_texture: gl.create_texture().ok()?,
                rows: 0,
                swarm,
                swarm_uniforms: [uniform("area")?, uniform("diameter")?, uniform("colours")?],
                dot_array,
                dot_buffer,
            })
        }
    }

    pub fn upload(&mut self, gl: &glow::Context, quads: &mut Vec<Quad>, dots: &[Dot]) {
        let rows = quads.len().div_ceil(QUADS_PER_ROW).max(1);
        let columns = quads.len().clamp(1, QUADS_PER_ROW);
        quads.resize(rows * columns, Quad::zeroed());
        let width = (columns * TEXELS_PER_QUAD) as i32;
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(self.quad_texture));
            if rows > self.rows {
                self.grow(gl, rows.next_power_of_two());
            }
            let texels = glow::PixelUnpackData::Slice(Some(bytemuck::cast_slice(quads)));
            gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                0,
                0,
                width,
                rows as i32,
                glow::RGBA_INTEGER,
                glow::UNSIGNED_INT,
                texels,
            );
            if !dots.is_empty() {
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.dot_buffer));
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(dots), glow::STREAM_DRAW);
            }
        }
    }

    fn grow(&mut self, gl: &glow::Context, rows: usize) {
        let width = (QUADS_PER_ROW * TEXELS_PER_QUAD) as i32;
        self.rows = rows;
        let corners = |quad: u32| [0, 1, 2, 2, 1, 3].map(|corner| quad * 4 + corner);
        let indices: Vec<u32> = (0..(rows * QUADS_PER_ROW) as u32).flat_map(corners).collect();
        unsafe {
            let (format, nothing) = (glow::RGBA32UI as i32, glow::PixelUnpackData::Slice(None));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                format,
                width,
                rows as i32,
                0,
                glow::RGBA_INTEGER,
                glow::UNSIGNED_INT,
                nothing,
            );
            for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, filter, glow::NEAREST as i32);
            }
            gl.bind_vertex_array(Some(self.quad_array));
            gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(self.indices));
            gl.buffer_data_u8_slice(glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&indices), glow::STATIC_DRAW);
        }
    }

    pub fn draw(&self, painter: &Painter, info: &PaintCallbackInfo, batches: &[Batch]) {
        let gl = painter.gl();
        let [width, height] = info.screen_size_px;
        let screen = egui::vec2(width as f32, height as f32) / info.pixels_per_point;
        unsafe {
            gl.viewport(0, 0, width as i32, height as i32);
            gl.active_texture(glow::TEXTURE1);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.quad_texture));
            gl.active_texture(glow::TEXTURE0);
            let mut sprites_bound = false;
            for batch in batches {
                match batch {
                    Batch::Clip(rect) => {
                        let clip = ViewportInPixels::from_points(rect, info.pixels_per_point, info.screen_size_px);
                        gl.scissor(clip.left_px, clip.from_bottom_px, clip.width_px, clip.height_px);
                    }
                    Batch::Quads { texture, range } => {
                        if !std::mem::replace(&mut sprites_bound, true) {
                            gl.use_program(Some(self.sprites));
                            gl.uniform_2_f32(Some(&self.sprite_screen), screen.x, screen.y);
                            gl.bind_vertex_array(Some(self.quad_array));
                        }
                        gl.bind_texture(glow::TEXTURE_2D, painter.texture(*texture));
                        gl.draw_elements(
                            glow::TRIANGLES,
                            range.len() as i32 * 6,
                            glow::UNSIGNED_INT,
                            range.start as i32 * 24,
                        );
                    }
                    Batch::Dots { range, area, diameter, colours } => {
                        sprites_bound = false;
                        let [area_uniform, diameter_uniform, colours_uniform] = &self.swarm_uniforms;
                        let (corner, step) = (area.min.to_vec2() / screen, area.size() / screen / DOT_STEPS);
                        gl.use_program(Some(self.swarm));
                        gl.uniform_4_f32(
                            Some(area_uniform),
                            corner.x * 2.0 - 1.0,
                            1.0 - corner.y * 2.0,
                            step.x * 2.0,
                            step.y * -2.0,
                        );
                        gl.uniform_1_f32(Some(diameter_uniform), diameter * info.pixels_per_point);
                        let rgb =
                            |colour: &Color32| [colour.r(), colour.g(), colour.b()].map(|part| f32::from(part) / 255.0);
                        gl.uniform_3_f32_slice(
                            Some(colours_uniform),
                            &colours.iter().flat_map(rgb).collect::<Vec<_>>(),
                        );
                        gl.bind_vertex_array(Some(self.dot_array));
                        gl.draw_arrays(glow::POINTS, range.start as i32, range.len() as i32);
                    }
                }
            }
        }
    }
}

fn program(gl: &glow::Context, vertex: &str, fragment: &str) -> Option<glow::Program> {
    let header = if gl.version().is_embedded {
        "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp usampler2D;\n"
    } else {
        "#version 330 core\n"
    };
    unsafe {
        let program = gl.create_program().ok()?;
        for (kind, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(kind).ok()?;
            gl.shader_source(shader, &format!("{header}{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
            gl.delete_shader(shader);
        }
        gl.link_program(program);
        gl.get_program_link_status(program).then_some(program)
    }
}
