//! Files as people save them, and the errors for bad ones.

use std::assert_matches;

use recess_bulletml::{Cause, Error, Pattern, Sample, decode, limits, trace};

use crate::file;

const CLEAN: &str = "<bulletml>\n  <!-- café -->\n  <action label=\"top\">\n    \
                     <fire><speed>1 + $rank</speed><bullet/></fire>\n  </action>\n</bulletml>\n";

fn result(pattern: Result<Pattern, Error>) -> Sample {
    trace(&pattern.unwrap(), 10, 0.5, 0.5, 10).next().unwrap().unwrap()
}

fn declared(encoding: &str) -> String {
    format!("<?xml version=\"1.0\" encoding=\"{encoding}\"?>\n{CLEAN}")
}

fn refusal(text: &str) -> String {
    Pattern::from_text(text).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_gives_the_same_pattern_and_the_same_text() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    let files = [
        format!("\u{feff}{CLEAN}").into_bytes(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(&declared("UTF-16"), u16::to_be_bytes),
        declared("ISO-8859-1").chars().map(|c| c as u8).collect(),
        format!("<!DOCTYPE bulletml SYSTEM \"bulletml.dtd\">\n{CLEAN}").into_bytes(),
    ];
    for bytes in files {
        assert_eq!(result(Pattern::from_bytes(&bytes)).cy, 15.0);
        assert_eq!(decode(&bytes).unwrap().trim_start(), CLEAN);
    }
    let namespaced = CLEAN.replace("<bulletml>", "<bulletml xmlns=\"urn:example\">");
    assert_eq!(decode(namespaced.as_bytes()).unwrap(), namespaced);
    assert_eq!(result(Pattern::from_text(&namespaced)).cy, 15.0);
}

#[test]
fn an_unknown_encoding_is_refused_by_name_in_a_file_and_ignored_in_text() {
    let error = Pattern::from_bytes(declared("Shift_JIS").as_bytes()).unwrap_err();
    assert!(error.to_string().contains("Shift_JIS"), "{error}");
    for encoding in ["Shift_JIS", "UTF-16", "ISO-8859-1"] {
        assert_eq!(result(Pattern::from_text(&declared(encoding))).cy, 15.0);
    }
}

#[test]
fn decoded_text_keeps_the_lines_of_the_file() {
    let text =
        "<?xml version='1.0'?>\n\n<bulletml\n type='vertical'>\n<action label='top'>\n<wiat/></action></bulletml>";
    let error = Pattern::from_bytes(text.as_bytes()).unwrap_err();
    assert_eq!(Pattern::from_text(&decode(text.as_bytes()).unwrap()).unwrap_err(), error);
}

#[test]
fn a_bad_file_gets_its_line_column_and_cause() {
    let cases = [
        ("<wiat>1</wiat>", "line 2, column 21: unknown element <wiat>"),
        ("<fireRef label='x'/>", "line 2, column 21: no <fire> has the label \"x\""),
        ("\n <wait>1 +</wait>", "line 3, column 2: bad expression \"1 +\": a number is missing at the end"),
        ("<wait>1,5</wait>", "line 2, column 21: bad expression \"1,5\": ',' is out of place"),
        ("<wait>1/0</wait>", "line 2, column 21: bad expression \"1/0\": division by zero"),
        ("<repeat><action/></repeat>", "line 2, column 21: <repeat> needs a <times>"),
        ("<fire/>", "line 2, column 21: <fire> needs a <bullet> or a <bulletRef>"),
    ];
    for (top, message) in cases {
        assert_eq!(refusal(&file(top, "")), message);
    }
    assert!(refusal(&file("<wait>1", "")).starts_with("line 2, column 36: the XML cannot be read: Unexpected closing"));
    assert!(refusal(&file("<fire><speed type='fast'>1</speed><bullet/></fire>", "")).contains("unknown type \"fast\""));
    assert!(refusal("<bulletml><action label='main'/></bulletml>").contains("no top action"));
    assert!(refusal("<svg/>").contains("not BulletML"));
}

#[test]
fn oversized_files_meet_a_limit() {
    let cause = |text: &str| Pattern::from_text(text).unwrap_err().cause;
    assert_eq!(cause(&" ".repeat(limits::FILE_BYTES + 1)), Cause::FileTooLarge);
    assert_eq!(cause(&file(&"<action>".repeat(100_000), "")), Cause::NestedTooDeeply);
    assert_eq!(cause(&file(&"<vanish/>".repeat(limits::ELEMENTS), "")), Cause::TooManyElements);
    assert_eq!(cause(&file("", &"<action label='top'/>".repeat(limits::TOP_ACTIONS))), Cause::TooManyTopActions);
    for flood in ["(", "-", "$1+"] {
        assert!(refusal(&file(&format!("<wait>{}1</wait>", flood.repeat(10_000)), "")).contains("too long"));
    }
    let entities: String = (0..9).map(|n| format!("<!ENTITY e{} '{}'>", n + 1, format!("&e{n};").repeat(10))).collect();
    let bomb = format!("<!DOCTYPE bulletml [<!ENTITY e0 '1'>{entities}]>{}", file("<wait>&e9;</wait>", ""));
    assert_matches!(cause(&bomb), Cause::Xml(_));
}
