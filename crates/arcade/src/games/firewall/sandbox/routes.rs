//! The addresses that open the sandbox.

use recess_rules::firewall::{Command, campaign::Checkpoint, library, tuning};

use super::{Home, RECORD, SandboxScreen};
use crate::env::Env;

impl SandboxScreen {
    /// `sandbox`, `stress/N`, `pattern/ID` or `boss/CHECKPOINT/PHASE`.
    pub fn at_route(env: &mut Env, route: &str) -> Result<Self, String> {
        let boss = |checkpoint: &str, phase: &str| {
            let checkpoint = Checkpoint::all().nth(checkpoint.parse().ok()?)?;
            Some(checkpoint.stage.script().fight(checkpoint.part)?.phases.get(phase.parse::<usize>().ok()?)?.program())
        };
        let commands = match route.split('/').collect::<Vec<_>>()[..] {
            ["sandbox"] => {
                let saved = env.load(RECORD);
                return Ok(Self::new(env, Home::Saved(saved)));
            }
            ["stress", count] => {
                let count = count.parse().ok().filter(|&count| count <= tuning::MAX_STRESS);
                vec![
                    Command::Invulnerable(true),
                    Command::Stress(
                        count.ok_or(format!("The stress scene holds from 0 to {} bullets.", tuning::MAX_STRESS))?,
                    ),
                ]
            }
            ["pattern", id] => vec![Command::Run(
                library::PATTERNS.iter().find(|entry| entry.id == id).ok_or("There is no such pattern.")?.program(),
            )],
            ["boss", checkpoint, phase] => {
                vec![Command::Run(boss(checkpoint, phase).ok_or("There is no such boss pattern.")?)]
            }
            _ => return Err("Firewall has no such page.".into()),
        };
        let mut screen = Self::scratch(env);
        commands.into_iter().for_each(|command| screen.order(&env.ctx, command));
        Ok(screen)
    }
}
