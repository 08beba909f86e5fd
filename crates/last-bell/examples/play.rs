//! Plays commands from standard input: `cargo run -p recess-last-bell --example play [SEED]`.

use std::{env, error::Error, io};

use recess_fiction::{Request, Session};
use recess_sim::Seed;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let mut session = Session::new(recess_last_bell::story(), Seed(seed));
    println!("{}", session.opening());
    for line in io::stdin().lines() {
        let line = line?;
        let reply = session.play(&line);
        println!("\n> {line}\n{reply}");
        if reply.request == Some(Request::Quit) {
            break;
        }
    }
    Ok(())
}
