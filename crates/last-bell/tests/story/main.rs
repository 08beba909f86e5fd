//! Last Bell, played through its public interface.

mod compiler;
mod criteria;
mod endings;
mod fairness;
mod parser;
mod player;
mod saves;
mod size;
mod wandering;
