//! `recess adventure`: Last Bell in a terminal, or through a pipe.

use std::io::{self, BufRead as _, IsTerminal as _, Write as _};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use recess_arcade::{
    adventure::Sitting,
    profiles::{self, Profiles},
};
use recess_engine::{
    platform,
    storage::{Saves, data_folder},
};
use recess_fiction::{Block, Reply, Request, Session};
use recess_sim::Seed;
use rustyline::{
    CompletionType, Config, Editor, Helper, Highlighter, Hinter, Validator, completion::Completer,
    error::ReadlineError, history::DefaultHistory,
};

use super::open_saves;

/// Longer than the parser accepts, so it still refuses the line; short enough to echo.
const LONGEST_KEPT_LINE: usize = 600;
const WIDEST_TEXT: usize = 90;

struct Terminal {
    saves: Saves,
    sitting: Sitting,
    warned: bool,
}

pub fn run(begin_anew: bool, seed: Option<Seed>) -> Result<()> {
    let mut saves = open_saves();
    let profile = saves.load::<Profiles>(profiles::KEY).last_used;
    let sitting = Sitting::open(&mut saves, profile, seed.unwrap_or_else(platform::random_seed));
    let mut terminal = Terminal { saves, sitting, warned: false };
    let is_interactive = io::stdin().is_terminal();
    terminal.report_unreadable(is_interactive)?;
    let was_resumed = terminal.sitting.is_resumed();
    if was_resumed && seed.is_some() && !begin_anew {
        eprintln!("The seed is for a new game. Add --new to begin one.");
    }
    let greeting = if begin_anew && was_resumed {
        terminal.sitting.restart(&mut terminal.saves, seed)
    } else {
        terminal.sitting.greeting()
    };
    let outcome = terminal
        .show(&greeting)
        .and_then(|()| if is_interactive { terminal.converse() } else { terminal.follow_script() });
    terminal.saves.flush();
    outcome
}

impl Terminal {
    fn report_unreadable(&mut self, may_ask: bool) -> Result<()> {
        let unreadable: Vec<(String, String)> =
            self.saves.unreadable().map(|(key, why)| (key.into(), why.to_string())).collect();
        for (key, why) in unreadable {
            eprintln!(
                "{} cannot be read: {why}. It has been left untouched.",
                data_folder().join(format!("{key}.json")).display()
            );
            if may_ask && super::confirm("Set it aside under another name, and go back to the copy before it?")? {
                self.saves.set_aside(&key);
                self.saves.flush();
                self.sitting.catch_up(&mut self.saves);
            } else {
                eprintln!("Nothing will be saved over it. Move it away to save again.");
            }
        }
        Ok(())
    }

    fn converse(&mut self) -> Result<()> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let mut editor: Editor<Words, DefaultHistory> = Editor::with_config(config)?;
        for exchange in self.sitting.session().transcript() {
            editor.add_history_entry(&exchange.command)?;
        }
        loop {
            editor.set_helper(Some(Words(self.sitting.session().clone())));
            match editor.readline("> ") {
                Ok(line) if self.take_turn(&line)? => {}
                Ok(_) | Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
                Err(error) => return Err(error.into()),
            }
            self.saves.flush();
        }
    }

    fn follow_script(&mut self) -> Result<()> {
        let (mut input, mut decoder, mut line) = (io::stdin().lock(), encoding_rs::UTF_8.new_decoder(), String::new());
        loop {
            let bytes = input.fill_buf()?;
            let (count, mut text) = (bytes.len(), String::with_capacity(bytes.len() * 3 + 8));
            _ = decoder.decode_to_string(bytes, &mut text, count == 0);
            input.consume(count);
            for letter in text.chars().chain((count == 0).then_some('\n')) {
                if !matches!(letter, '\n' | '\r') {
                    line.extend((line.len() < LONGEST_KEPT_LINE * 4).then_some(letter));
                } else if !line.trim().is_empty() {
                    let command: String = std::mem::take(&mut line).trim().chars().take(LONGEST_KEPT_LINE).collect();
                    writeln!(io::stdout(), "> {}", printable(&command))?;
                    if !self.take_turn(&command)? {
                        return Ok(());
                    }
                }
            }
            // Whatever has been answered is on disk before we wait for more.
            self.saves.flush();
            if count == 0 {
                return Ok(());
            }
        }
    }

    /// Returns whether to go on.
    fn take_turn(&mut self, line: &str) -> Result<bool> {
        self.saves.poll();
        let reply = self.sitting.play(&mut self.saves, line);
        self.show(&reply)?;
        if let Some(cause) = self.saves.failure().filter(|_| !self.warned) {
            eprintln!("Progress is not being saved: {cause}");
            self.warned = true;
        }
        Ok(!matches!(reply.request, Some(Request::Quit)))
    }

    fn show(&self, reply: &Reply) -> Result<()> {
        let width = io::stdout().is_terminal().then(|| textwrap::termwidth().clamp(20, WIDEST_TEXT));
        // This stream drops the styles under NO_COLOR, or when it is not a terminal.
        let mut out = anstream::stdout().lock();
        for block in &reply.blocks {
            let style = match block {
                Block::Title(_) | Block::Ending(_) => AnsiColor::Yellow.on_default().bold(),
                Block::Heading(_) => Style::new().bold(),
                Block::Note(_) | Block::Map { .. } => AnsiColor::Cyan.on_default(),
                Block::Paragraph(_) => Style::new(),
            };
            let text = printable(&block.to_string());
            let text = width
                .filter(|_| !matches!(block, Block::Map { .. }))
                .map_or(text.clone(), |width| textwrap::fill(&text, width));
            writeln!(out, "{style}{text}{style:#}{}", if matches!(block, Block::Heading(_)) { "" } else { "\n" })?;
        }
        Ok(out.flush()?)
    }
}

/// What the player typed must not be able to drive the terminal when it is echoed.
fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() && letter != '\n' { ' ' } else { letter }).collect()
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Words(Session);

impl Completer for Words {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        Ok((typed.rfind(' ').map_or(0, |space| space + 1), self.0.completions(typed)))
    }
}
