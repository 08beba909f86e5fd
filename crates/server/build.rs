fn main() {
    // A release build embeds the site, so a new site must mean a new binary.
    println!("cargo::rerun-if-changed=../../target/site");
}
