//! The system packages that the desktop build and the tests need.

use std::path::Path;

use anyhow::{Result, bail};

use crate::shell::{self, command, output, run, say};

pub const DESKTOP: &[&str] = &["pkg-config", "libasound2-dev", "libudev-dev"];

pub const TESTS: &[&str] = &[
    "chromium",
    "fonts-dejavu-core",
    "g++",
    "libbulletml-dev",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "npm",
    "postgresql",
    "procps",
    "xdotool",
    "xvfb",
];

const AXE: &str = "axe-core@4";

/// Those that may be installed some other way, with a program that shows it.
const STAND_INS: &[(&str, &str)] =
    &[("chromium", "chromium"), ("chromium", "google-chrome"), ("npm", "npm"), ("postgresql", "initdb")];

pub fn install(packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() {
        say(&format!("This system has no apt. If a step fails, install its equivalents of: {}", packages.join(", ")));
        return Ok(());
    }
    let has_stand_in =
        |package: &str| STAND_INS.iter().any(|&(name, program)| name == package && which::which(program).is_ok());
    let is_installed = |package: &str| {
        output(&mut command("dpkg-query", &format!("--show --showformat=${{db:Status-Status}} {package}")))
            .is_some_and(|status| status.starts_with("installed"))
    };
    let missing: Vec<&str> =
        packages.iter().copied().filter(|package| !has_stand_in(package) && !is_installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    say(&format!("Installing {}", missing.join(", ")));
    let is_root = output(&mut command("id", "-u")).is_some_and(|id| id == "0");
    if !is_root && which::which("sudo").is_err() {
        bail!("there is no sudo here. As root, run: apt-get install {}", missing.join(" "));
    }
    for step in ["update".into(), format!("install --yes --no-install-recommends {}", missing.join(" "))] {
        let line = format!("DEBIAN_FRONTEND=noninteractive apt-get -qq {step}");
        run(&mut if is_root { command("env", &line) } else { command("sudo", &format!("env {line}")) })?;
    }
    Ok(())
}

/// The accessibility checker that the browser tests run. Returns its script.
pub fn axe() -> Result<impl AsRef<Path>> {
    let folder = shell::target().join("axe");
    let script = folder.join("node_modules/axe-core/axe.min.js");
    if !script.exists() {
        say("Fetching axe-core");
        run(command("npm", &format!("install --silent --no-save --ignore-scripts {AXE} --prefix")).arg(folder))?;
    }
    Ok(script)
}
