//! Verbs: the story supplies the words and replies, and the engine the few that need code.

use serde::{Deserialize, Serialize};

use super::{Text, VerbId};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Verb {
    /// Other ways to say it, as written: `get, pick up`.
    pub or: String,
    /// Every way to say it, as words; filled in by the compiler.
    pub phrases: Vec<Vec<String>>,
    pub action: Action,
    /// Another verb whose rules this one also sets off.
    pub like: Option<VerbId>,
    /// An item must be picked up first.
    pub hands: bool,
    /// The reply with no object. Without it, the parser asks for one.
    pub alone: Option<Text>,
    /// The reply with an object. Without it, any object is ignored.
    pub thing: Option<Text>,
    pub person: Option<Text>,
    pub creature: Option<Text>,
    pub offer: Option<Offer>,
}

/// Makes a verb one of the choices after examining a kind of thing, such as any door.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    /// The command, up to the thing's name.
    #[serde(rename = "as")]
    pub phrase: String,
    /// The printed nouns of the things that it suits.
    #[serde(rename = "for")]
    pub nouns: Vec<String>,
}

/// What a verb does when no rule has taken it over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Only gives its reply.
    #[default]
    Reply,
    Look,
    Examine,
    Search,
    Take,
    Drop,
    Put,
    Give,
    Open,
    Close,
    Wear,
    Remove,
    Eat,
    Enter,
    Go,
    Back,
    /// Takes the only exit, or else lists them.
    Leave,
    Talk,
    /// Takes an item in sight, or else asks whoever is here about it.
    Request,
    Say,
    Type,
    // The rest are about the game, not in it, and take no turn.
    Inventory,
    Exits,
    Map,
    Health,
    Score,
    Memories,
    Goals,
    Topics,
    Hint,
    Recap,
    Note,
    Undo,
    Again,
    Oops,
    Save,
    Restore,
    Restart,
    Transcript,
    Quit,
}

impl Action {
    pub fn takes_a_turn(self) -> bool {
        (self as u8) < Self::Inventory as u8
    }
}
