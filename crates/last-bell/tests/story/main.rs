//! Last Bell, played through its public interface.

mod choices;
mod compiler;
mod criteria;
mod endings;
mod fairness;
mod guesses;
mod parser;
mod player;
mod pressing;
mod saves;
mod secrets;
mod size;
mod wandering;
