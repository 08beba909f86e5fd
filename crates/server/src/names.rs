//! Which names a board will show.

use rustrict::{Censor, Type};

/// The form in which names are blocked.
pub fn folded(name: &str) -> String {
    name.to_lowercase()
}

/// Errs toward letting a name through: a host can block one, but a child cannot change theirs.
pub fn is_offensive(name: &str) -> bool {
    // The filter reads digits and other scripts as disguised Latin letters, so it gets only words that have some.
    let words: Vec<&str> = name.split(' ').filter(|word| word.bytes().any(|byte| byte.is_ascii_alphabetic())).collect();
    let text = words.join(" ");
    let undated = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Censor::from_str(undated).analyze().is((Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_pass() {
        let names = "Sam,Cassandra,Scunthorpe,Hancock,Nigel,Dickens,Titus,Analise,Shital,Yoshito,Phuc,Kshitij,Nazir,Assunta,Fukuda,\
                     Hitomi,Cumberbatch,Class 5B,Jo2015,Ana1969,Player 69,R2D2,80085,Мария,小明,さくら,محمد,Ελένη,प्रिया,Zoë,\
                     xX_Frog_Xx,Killer Bee,Pond Scum,Wang,Dong Min,Gaye,Nigar,Harshit,Dikshit";
        let refused: Vec<&str> = names.split(',').filter(|name| is_offensive(name)).collect();
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn plain_and_disguised_abuse_is_refused() {
        let names = ["fuck", "FuCk you", "f u c k", "sh1thead", "bitch99", "cunt", "shit", "a55hole"];
        let passed: Vec<&str> = names.into_iter().filter(|name| !is_offensive(name)).collect();
        assert_eq!(passed, [""; 0]);
    }
}
