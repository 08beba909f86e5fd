//! What the rules report, for a view to turn into sound and motion.

use glam::Vec2;

use super::{PickupKind, Weapon, bulletml, campaign::News};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    ShipFired,
    /// At most one a tick for each target.
    ShotLanded {
        at: Vec2,
    },
    WeaponSwitched(Weapon),
    /// A surplus pickup is one that the ship had no room for.
    Collected {
        kind: PickupKind,
        at: Vec2,
        surplus: bool,
    },
    /// `saved` if it came in the last chance after a hit.
    FirewallRaised {
        cleared: u32,
        saved: bool,
    },
    Refused(Refusal),
    /// All of one tick's.
    BulletsFired {
        count: u32,
    },
    Grazed {
        count: u32,
    },
    /// The last chance begins.
    Struck,
    /// The last chance has passed, and a point of health with it.
    Hurt,
    WingmanLost {
        at: Vec2,
    },

    /// Sandbox: bullets passed through the invulnerable ship.
    Touched {
        count: u32,
    },
    /// Sandbox: the ship ran out of health, and has it all again.
    Repaired,
    /// Sandbox: the pattern met a limit. The one before it, if any, is back.
    PatternFailed(bulletml::Error),

    Campaign(News),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("No firewall in stock.")]
    NoFirewall,
    #[error("The field is full.")]
    FieldFull,
    #[error("No pattern is loaded.")]
    NoPattern,
    #[error("{0}")]
    BadPattern(#[from] bulletml::Error),
}
