//! Headless Chromium. Tests find things by what is written on them, and press them with real input events.

use std::{borrow::Cow, path::PathBuf};

use chromiumoxide::{BrowserConfig, Command, Method, Page};
use futures_util::StreamExt as _;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{RUNTIME, is_root, patiently, pause};

pub type Point = [f64; 2];

/// A DevTools command as plain JSON.
#[derive(Serialize)]
struct Call {
    #[serde(skip)]
    method: &'static str,
    #[serde(flatten)]
    parameters: Value,
}

impl Method for Call {
    fn identifier(&self) -> Cow<'static, str> {
        self.method.into()
    }
}

impl Command for Call {
    type Response = Value;
}

pub struct Browser {
    chromium: chromiumoxide::Browser,
    folder: TempDir,
}

impl Browser {
    pub fn new(flags: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let executable = std::env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| ["chromium", "google-chrome"].iter().find_map(|name| which::which(name).ok()));
        let config = BrowserConfig::builder()
            .chrome_executable(executable.expect("Chromium is installed"))
            .user_data_dir(folder.path().join("profile"));
        let quiet = [
            "use-angle=swiftshader",
            "enable-unsafe-swiftshader",
            "disable-quic",
            "disable-component-update",
            "no-proxy-server",
        ];
        let config = config
            .new_headless_mode()
            .viewport(None)
            .request_timeout(std::time::Duration::from_secs(300))
            .args(quiet)
            .args(flags.iter().copied());
        // A quarter of the pixels, unless a test asks otherwise: software GL pays for each one.
        let is_scaled = flags.iter().any(|flag| flag.starts_with("force-device-scale-factor"));
        let config = config.args((!is_scaled).then_some("force-device-scale-factor=0.5"));
        let config = if is_root() { config.no_sandbox() } else { config };
        let (chromium, mut handler) =
            RUNTIME.block_on(chromiumoxide::Browser::launch(config.build().unwrap())).unwrap();
        RUNTIME.spawn(async move { while handler.next().await.is_some() {} });
        let browser = Self { chromium, folder };
        let parameters = json!({ "behavior": "allow", "downloadPath": browser.folder.path() });
        RUNTIME.block_on(browser.chromium.execute(Call { method: "Browser.setDownloadBehavior", parameters })).unwrap();
        browser
    }

    /// Blank.
    pub fn tab(&self) -> Tab {
        let tab = Tab { page: RUNTIME.block_on(self.chromium.new_page("about:blank")).unwrap(), is_touch: false };
        // The library would hold every service worker paused for a debugger.
        tab.call("Target.setAutoAttach", json!({ "autoAttach": false, "waitForDebuggerOnStart": false }));
        tab.resize(960, 640);
        tab
    }

    pub fn phone(&self, width: u32, height: u32) -> Tab {
        let tab = Tab { is_touch: true, ..self.tab() };
        tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 }));
        tab.resize(width, height);
        tab
    }

    /// Waits for a download whose name ends so.
    pub fn download(&self, ending: &str) -> PathBuf {
        let find = || {
            std::fs::read_dir(self.folder.path())
                .unwrap()
                .flatten()
                .map(|file| file.path())
                .find(|file| file.to_string_lossy().ends_with(ending))
        };
        patiently(find).expect("a download")
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        RUNTIME.block_on(async {
            _ = self.chromium.close().await;
            _ = self.chromium.wait().await;
        });
    }
}

/// Something on the arcade's screen.
#[derive(Clone, Debug, Deserialize)]
pub struct Item {
    pub role: String,
    pub text: String,
    pub rect: [f64; 4],
}

impl Item {
    pub fn centre(&self) -> Point {
        self.within(0.5, 0.5)
    }

    pub fn within(&self, across: f64, down: f64) -> Point {
        [self.rect[0] + self.rect[2] * across, self.rect[1] + self.rect[3] * down]
    }
}

pub struct Tab {
    page: Page,
    is_touch: bool,
}

impl Tab {
    pub fn call(&self, method: &'static str, parameters: Value) -> Value {
        RUNTIME
            .block_on(self.page.execute(Call { method, parameters }))
            .unwrap_or_else(|error| panic!("{method}: {error}"))
            .result
    }

    /// Null if it throws, or if the page goes away meanwhile.
    pub fn eval(&self, expression: &str) -> Value {
        let parameters = json!({ "expression": expression, "awaitPromise": true, "returnByValue": true });
        RUNTIME
            .block_on(self.page.execute(Call { method: "Runtime.evaluate", parameters }))
            .map_or(Value::Null, |reply| reply.result["result"]["value"].clone())
    }

    /// Runs in every page loaded from now on, before its own scripts.
    pub fn inject(&self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": 0, "mobile": self.is_touch }),
        );
    }

    pub fn visit(&self, address: &str) {
        self.leave_by(|| _ = self.call("Page.navigate", json!({ "url": address })));
    }

    /// Opens the arcade that is at `site`, on a route.
    pub fn open(self, site: &str, route: &str) -> Self {
        self.visit(&format!("{site}?readout#{route}"));
        self.see("");
        self
    }

    pub fn reload(&self) {
        self.leave_by(|| _ = self.call("Page.reload", json!({})));
    }

    fn leave_by(&self, navigate: impl FnOnce()) {
        self.eval("window.isOld = true");
        navigate();
        self.until("!window.isOld && document.readyState == 'complete'");
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        let holds = || (self.eval(&format!("Promise.resolve({condition}).then(Boolean)")) == true).then_some(());
        assert!(
            patiently(holds).is_some(),
            "never true: {condition}\nThe page says: {}",
            self.eval("document.body.innerText")
        );
    }

    pub fn items(&self) -> Vec<Item> {
        serde_json::from_str(self.eval("window.readout").as_str().unwrap_or("[]")).unwrap()
    }

    pub fn all(&self, role: &str) -> Vec<Item> {
        self.items().into_iter().filter(|item| item.role == role).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.all("text").iter().any(|item| item.text.contains(text))
    }

    /// Waits for something with this role: the one with exactly this text, or else one that holds it.
    #[track_caller]
    pub fn find(&self, role: &str, text: &str) -> Item {
        let look =
            || self.all(role).into_iter().filter(|item| item.text.contains(text)).max_by_key(|item| item.text == text);
        let Some(item) = patiently(look) else {
            let shown: Vec<String> = self.items().iter().map(|item| format!("{} {:?}", item.role, item.text)).collect();
            panic!(
                "no {role} {text:?} among {}\nThe page says: {}",
                shown.join(", "),
                self.eval("document.body.innerText")
            );
        };
        item
    }

    #[track_caller]
    pub fn see(&self, text: &str) -> Item {
        self.find("text", text)
    }

    /// Waits until a stat, such as `Hazards`, shows exactly this.
    #[track_caller]
    pub fn expect(&self, role: &str, value: &str) {
        let holds = || self.all(role).first().filter(|item| item.text == value).map(drop);
        assert!(patiently(holds).is_some(), "{role} is not {value}: {:?}", self.all(role));
    }

    /// Lets the page draw, and so take in what was just done.
    pub fn settle(&self) {
        self.eval("new Promise(done => { let left = 3; const next = () => left-- ? requestAnimationFrame(next) : done(); next(); })");
    }

    /// Presses a button, scrolling to it if need be.
    #[track_caller]
    pub fn press(&self, label: &str) {
        self.find("button", label);
        self.settle();
        let height = self.eval("innerHeight").as_f64().unwrap();
        for _ in 0..12 {
            let [x, y] = self.find("button", label).centre();
            if (20.0..height - 30.0).contains(&y) {
                break;
            }
            self.call("Input.dispatchMouseEvent", json!({ "type": "mouseMoved", "x": x, "y": height * 0.7 }));
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": "mouseWheel", "x": x, "y": height * 0.7, "deltaX": 0, "deltaY": y - height * 0.6 }),
            );
            pause(500);
        }
        self.click(self.find("button", label).centre());
    }

    pub fn click(&self, point: Point) {
        if !self.is_touch {
            self.move_to(point);
        }
        self.down(point);
        self.up(point);
        self.settle();
    }

    pub fn down(&self, point: Point) {
        self.point("touchStart", "mousePressed", point);
    }

    pub fn move_to(&self, point: Point) {
        self.point("touchMove", "mouseMoved", point);
    }

    pub fn up(&self, point: Point) {
        self.point("touchEnd", "mouseReleased", point);
    }

    fn point(&self, touch: &str, mouse: &str, [x, y]: Point) {
        if self.is_touch {
            self.call("Input.dispatchTouchEvent", json!({ "type": touch, "touchPoints": [{ "x": x, "y": y }] }));
        } else {
            let button = if mouse == "mouseMoved" { "none" } else { "left" };
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": mouse, "x": x, "y": y, "button": button, "clickCount": 1 }),
            );
        }
    }

    /// `code` is the key's position, and `key` what it types.
    pub fn key_event(&self, down: bool, code: &str, key: &str) {
        let (text, number) = match key {
            "Enter" => ("\r", 13),
            "Backspace" => ("", 8),
            "Home" => ("", 36),
            "ArrowLeft" => ("", 37),
            "ArrowUp" => ("", 38),
            "ArrowRight" => ("", 39),
            "ArrowDown" => ("", 40),
            _ if key.chars().count() == 1 => (key, 0),
            _ => ("", 0),
        };
        let kind = if down { "keyDown" } else { "keyUp" };
        self.call("Input.dispatchKeyEvent", json!({ "type": kind, "code": code, "key": key, "text": if down { text } else { "" }, "windowsVirtualKeyCode": number }));
    }

    /// A key of a US keyboard, by what it types.
    pub fn key(&self, down: bool, key: &str) {
        let code = match key {
            " " => "Space".into(),
            digit if digit.parse::<u8>().is_ok() => format!("Digit{digit}"),
            letter if letter.len() == 1 => format!("Key{}", letter.to_uppercase()),
            name => name.into(),
        };
        self.key_event(down, &code, key);
    }

    pub fn hold(&self, key: &str, milliseconds: u64) {
        self.key(true, key);
        pause(milliseconds);
        self.key(false, key);
        self.settle();
    }

    pub fn tap(&self, key: &str) {
        self.hold(key, 0);
    }

    pub fn type_text(&self, text: &str) {
        text.chars().for_each(|letter| [true, false].into_iter().for_each(|down| self.key(down, &letter.to_string())));
        self.settle();
    }

    /// Answers the page's file picker, which `open_picker` must bring up.
    pub fn pick_file(&self, file: &std::path::Path, open_picker: impl FnOnce()) {
        self.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
        open_picker();
        let picker = self.call("Runtime.evaluate", json!({ "expression": "document.getElementById('picker')" }));
        self.call("DOM.setFileInputFiles", json!({ "files": [file], "objectId": picker["result"]["objectId"] }));
    }

    pub fn drop_file(&self, file: &std::path::Path) {
        for step in ["dragEnter", "dragOver", "drop"] {
            self.call("Input.dispatchDragEvent", json!({ "type": step, "x": 300, "y": 300, "data": { "items": [], "files": [file], "dragOperationsMask": 1 } }));
        }
    }

    /// A record as it is in IndexedDB; null where there is none.
    pub fn saved(&self, record: &str) -> Value {
        let text = self.in_saves("readonly", &format!("get('player-1-{record}')"));
        serde_json::from_str(text.as_str().unwrap_or("null")).unwrap_or(text)
    }

    pub fn plant_save(&self, record: &str, text: &str) {
        self.in_saves("readwrite", &format!("put({}, 'player-1-{record}')", json!(text)));
    }

    fn in_saves(&self, mode: &str, request: &str) -> Value {
        self.eval(&format!(
            "new Promise(done => {{ indexedDB.open('recess').onsuccess = ({{ target: {{ result: database }} }}) => {{
                const transaction = database.transaction('saves', '{mode}'), request = transaction.objectStore('saves').{request};
                transaction.oncomplete = () => {{ database.close(); done(request.result); }};
            }}; }})"
        ))
    }

    pub fn close(self) {
        RUNTIME.block_on(self.page.close()).unwrap();
    }
}
