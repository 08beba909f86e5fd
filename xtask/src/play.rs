//! `cargo xtask play`.

use std::{
    env,
    io::{BufRead as _, BufReader},
    net::TcpListener,
    process::Stdio,
};

use anyhow::{Context as _, Result, ensure};

use crate::{
    shell::{self, cargo, command, run as run_command, say},
    site,
};

/// Fixed, because a browser keeps saves by address: on another port, a player's progress would seem lost.
const ADDRESS: &str = "127.0.0.1:7322";

pub fn run() -> Result<()> {
    TcpListener::bind(ADDRESS).with_context(|| {
        format!("{ADDRESS} is busy; is Recess already running? Browser saves belong to that address, so it never moves")
    })?;
    site::build(site::Grade::Quick)?;
    say("Building the scoreboard");
    run_command(&mut cargo("build --locked --release --package recess-server"))?;
    let program = shell::target().join("release").join(shell::program("recess-server"));
    let mut server = command(program, &format!("--listen {ADDRESS}")).stdout(Stdio::piped()).spawn()?;
    if let Some(greeting) = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()) {
        println!("{}", greeting?);
        say("Press Ctrl-C to stop");
        // With no desktop, `webbrowser` would take over this terminal with a text browser.
        if !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some()) {
            _ = webbrowser::open(&format!("http://{ADDRESS}/"));
        }
    }
    ensure!(server.wait()?.success(), "the scoreboard stopped");
    Ok(())
}
