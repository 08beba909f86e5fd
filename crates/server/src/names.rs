//! Which names a board will show.

use rustrict::{Censor, Type};

/// The form in which names are blocked.
pub fn folded(name: &str) -> String {
    name.to_lowercase()
}

/// Refused wherever they stand, since no real name holds one.
const NEVER_INNOCENT: [&str; 4] = ["fuck", "bitch", "nigger", "faggot"];
/// Whole words that the filter lists, though they are real names or harmless here.
const INNOCENT: [&str; 5] = ["dick", "dikshit", "dong", "phuc", "scum"];
/// What may follow a rude word without making it part of a name.
const ENDINGS: [&str; 6] = ["", "y", "ty", "face", "head", "hole"];
/// No name holds a control character.
const MASK: char = '\u{1}';

/// Errs toward letting a name through: a host can block one, but a child cannot change theirs.
pub fn is_offensive(name: &str) -> bool {
    let name = folded(name);
    // The filter reads digits and other scripts as disguised Latin letters, so it gets only words that have some.
    let words: Vec<&str> = name
        .split(' ')
        .filter(|word| word.bytes().any(|byte| byte.is_ascii_alphabetic()))
        .map(|word| word.trim_end_matches(|letter: char| letter.is_ascii_digit()))
        .filter(|word| !INNOCENT.contains(word))
        .collect();
    let masked = Censor::from_str(&words.join(" "))
        .with_censor_threshold((Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER)
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(MASK)
        .censor();
    // The filter also matches inside Yoshito and Hancock, so only a match on a whole word counts.
    let is_rude = |word: &str| word.starts_with(MASK) && ENDINGS.contains(&word.trim_start_matches(MASK));
    masked.split(|letter: char| letter != MASK && !letter.is_alphanumeric()).any(is_rude)
        || NEVER_INNOCENT.iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_pass() {
        let names = "Sam,Cassandra,Scunthorpe,Hancock,Nigel,Dickens,Titus,Analise,Shital,Yoshito,Phuc,Kshitij,Nazir,Assunta,Fukuda,\
                     Hitomi,Cumberbatch,Class 5B,Jo2015,Ana1969,Player 69,R2D2,80085,Мария,小明,さくら,محمد,Ελένη,प्रिया,Zoë,\
                     xX_Frog_Xx,Killer Bee,Pond Scum,Wang,Dong Min,Gaye,Nigar,Harshit,Dikshit,\
                     Matsushita,Cummings,Fagan,Nazim";
        let refused: Vec<&str> = names.split(',').filter(|name| is_offensive(name)).collect();
        assert_eq!(refused, [""; 0]);
    }

    #[test]
    fn plain_and_disguised_abuse_is_refused() {
        let names = [
            "fuck", "FuCk you", "f u c k", "sh1thead", "bitch99", "cunt", "shit", "a55hole", "xXfuckXx", "Shitface",
            "mr_shit", "cunt!", "(shit)", "oh,shit",
        ];
        let passed: Vec<&str> = names.into_iter().filter(|name| !is_offensive(name)).collect();
        assert_eq!(passed, [""; 0]);
    }
}
