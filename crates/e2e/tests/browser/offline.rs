use std::{fs, process::Command};

use serde_json::json;

use super::{Arcade, adventure::wait_for_story, lose_the_round, sign};
use crate::harness::{Browser, Database, Server, eventually, pause, root, static_host};

const INSTALLED: &str = "navigator.serviceWorker.controller";

fn copy_of_the_site() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new("cp").arg("-r").arg(root().join("target/site/.")).arg(folder.path()).status().unwrap().success()
    );
    folder
}

#[test]
fn after_one_visit_everything_works_with_the_server_gone() {
    let mut arcade = Arcade::new();
    let tab = arcade.open("");
    tab.until(INSTALLED);
    let manifest = tab.call("Page.getAppManifest", json!({}));
    assert!(manifest["errors"] == json!([]) && manifest["data"].as_str().unwrap().contains("standalone"));
    arcade.server.kill();
    tab.call("Network.clearBrowserCache", json!({}));
    tab.reload();
    tab.press("Last Bell");
    wait_for_story(&tab);
    tab.visit(&arcade.server.address("adventure"));
    wait_for_story(&tab);
}

#[test]
fn a_static_host_serves_it_under_a_sub_path_with_a_scoreboard_elsewhere() {
    let (site, database, browser) = (copy_of_the_site(), Database::sqlite(), Browser::new(&[]));
    let address = static_host(site.path());
    let server = Server::new(&database, &["--allow-origin", address.trim_end_matches("/club/arcade/")]);
    let page = site.path().join("index.html");
    fs::write(
        &page,
        fs::read_to_string(&page).unwrap().replace(r#"content=".""#, &format!(r#"content="{}""#, server.address(""))),
    )
    .unwrap();
    let tab = browser.tab().open(&address, "frog");
    tab.until(INSTALLED);
    fs::remove_dir_all(site.path()).unwrap();
    tab.reload();
    tab.press("Play");
    lose_the_round(&tab);
    sign(&tab, "Far");
    eventually("the score arrives", || server.names("frog/scores") == ["Far"]);
}

#[test]
fn a_new_release_takes_over_whole_and_only_between_rounds() {
    let (site, browser) = (copy_of_the_site(), Browser::new(&[]));
    let tab = browser.tab().open(&static_host(site.path()), "frog");
    tab.until(INSTALLED);
    tab.press("Play");
    tab.tap("Escape");

    let old = fs::read_dir(site.path().join("app")).unwrap().next().unwrap().unwrap();
    fs::rename(old.path(), site.path().join("app/next")).unwrap();
    for file in
        ["index.html", "adventure/index.html", "manifest.webmanifest", "sw.js"].map(|name| site.path().join(name))
    {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace(old.file_name().to_str().unwrap(), "next"))
            .unwrap();
    }
    tab.until("navigator.serviceWorker.getRegistration().then(async worker => (await worker.update()).waiting)");
    pause(1500);
    let is_new = "document.querySelector('script').src.includes('app/next')";
    assert_eq!(tab.eval(is_new), false);
    tab.press("Back to the arcade");
    tab.until(is_new);
    tab.see("Continue");
    tab.until("caches.keys().then(names => names.length == 1)");
}

#[test]
fn plain_http_on_a_classroom_network_does_everything_but_install() {
    let arcade = Arcade::with_flags(&["host-resolver-rules=MAP classroom.test 127.0.0.1"]);
    let tab = arcade.browser.tab().open(&arcade.site().replace("127.0.0.1", "classroom.test"), "frog");
    assert_eq!(tab.eval("isSecureContext"), false);
    tab.press("Play");
    lose_the_round(&tab);
    sign(&tab, "Kim");
    tab.see("makes you number 1!");
    tab.reload();
    tab.see("Best\n");
}
