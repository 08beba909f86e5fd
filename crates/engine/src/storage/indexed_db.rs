//! Saves in the browser: the `saves` store, with the copies before them in `previous`.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use idb::{Database, ObjectStore, Transaction, TransactionMode, builder::ObjectStoreBuilder};
use wasm_bindgen::JsValue;

use super::{Reply, Request, Write};
use crate::platform::window;

const STORES: [&str; 3] = ["saves", "previous", "unreadable"];
/// A write begun as the page closes may never land, so it is also left in localStorage, which is synchronous.
const PARTING_PREFIX: &str = "recess-parting-";

struct Shared {
    database: Result<Database, String>,
    replies: RefCell<VecDeque<Reply>>,
    wake: Box<dyn Fn()>,
}

pub struct Backend {
    shared: Rc<Shared>,
    asked_to_persist: bool,
}

impl Backend {
    /// `wake` is called when there is something to poll.
    pub async fn open(wake: impl Fn() + 'static) -> Self {
        let builder = STORES.iter().fold(Database::builder("recess").version(1), |builder, name| {
            builder.add_object_store(ObjectStoreBuilder::new(name))
        });
        let database = builder.build().await.map_err(|error| format!("the browser refuses storage ({error})"));
        let shared = Rc::new(Shared { database, replies: RefCell::default(), wake: Box::new(wake) });
        for write in parting_writes() {
            shared.serve(Request::Write(write)).await;
        }
        shared.replies.borrow_mut().clear();
        shared.serve(Request::ReadAll).await;
        Self { shared, asked_to_persist: false }
    }

    pub(super) fn send(&mut self, request: Request) {
        if matches!(request, Request::Write(_))
            && !std::mem::replace(&mut self.asked_to_persist, true)
            && window().is_secure_context()
        {
            _ = window().navigator().storage().persist();
        }
        let shared = self.shared.clone();
        // Transactions on the same stores run in the order that they were made.
        wasm_bindgen_futures::spawn_local(async move { shared.serve(request).await });
    }

    pub(super) fn receive(&mut self) -> Option<Reply> {
        self.shared.replies.borrow_mut().pop_front()
    }

    pub(super) fn flush(&mut self, pending: impl Iterator<Item = Write>) {
        let Some(local) = local_storage() else { return };
        for write in pending {
            // One too large for localStorage has only its IndexedDB write to rely on.
            _ = local.set_item(
                &format!("{PARTING_PREFIX}{}", write.key),
                &serde_json::to_string(&write).expect("a write serialises"),
            );
        }
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn parting_writes() -> Vec<Write> {
    let Some(local) = local_storage() else { return Vec::new() };
    let names = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
    let ours = names.filter(|name| name.starts_with(PARTING_PREFIX));
    ours.filter_map(|name| serde_json::from_str(&local.get_item(&name).ok()??).ok()).collect()
}

/// Drops the parting copy of a write that has been dealt with, unless a later one has taken its place.
fn forget_parting(done: &Write) -> Option<()> {
    let (local, name) = (local_storage()?, format!("{PARTING_PREFIX}{}", done.key));
    let parting: Write = serde_json::from_str(&local.get_item(&name).ok()??).ok()?;
    (parting.revision.writer == done.revision.writer && parting.revision.count <= done.revision.count)
        .then(|| _ = local.remove_item(&name))
}

impl Shared {
    async fn serve(&self, request: Request) {
        let key = match &request {
            Request::Write(Write { key, .. }) | Request::SetAside(key) => Some(key.clone()),
            Request::ReadAll => None,
        };
        let result = match &self.database {
            Ok(database) => transact(database, request)
                .await
                .map_err(|error| format!("the browser's storage failed or is full ({error})")),
            Err(cause) => Err(cause.clone()),
        };
        let replies = result.unwrap_or_else(|cause| Vec::from_iter(key.map(|key| Reply::Failed { key, cause })));
        if !matches!(replies[..], [Reply::Written { .. }]) {
            (self.wake)();
        }
        self.replies.borrow_mut().extend(replies);
    }
}

async fn transact(database: &Database, request: Request) -> Result<Vec<Reply>, idb::Error> {
    let transaction = database.transaction(&STORES, TransactionMode::ReadWrite)?;
    let [saves, previous, unreadable] = STORES.map(|name| transaction.object_store(name));
    let (saves, previous, unreadable) = (saves?, previous?, unreadable?);
    match request {
        Request::ReadAll => {
            let (keys, texts) = (saves.get_all_keys(None, None)?.await?, saves.get_all(None, None)?.await?);
            let found =
                |(key, text): (JsValue, JsValue)| Some(Reply::Found { key: key.as_string()?, text: text.as_string() });
            Ok(keys.into_iter().zip(texts).filter_map(found).collect())
        }
        Request::Write(write) => {
            let key = JsValue::from(&write.key);
            if let Some(stored) = saves.get(key.clone())?.await? {
                let text = stored.as_string().unwrap_or_default();
                if !write.may_replace(&text) {
                    forget_parting(&write);
                    return Ok(vec![Reply::Found { key: write.key, text: Some(text) }]);
                }
                previous.put(&stored, Some(&key))?;
            }
            saves.put(&JsValue::from(&write.text), Some(&key))?;
            commit(transaction).await?;
            forget_parting(&write);
            Ok(vec![Reply::Written { key: write.key, revision: write.revision }])
        }
        Request::SetAside(key) => {
            let name = JsValue::from(&key);
            shift(&saves, &name, &unreadable, &format!("{key} {}", jiff::Timestamp::now()).into()).await?;
            let text = shift(&previous, &name, &saves, &name).await?;
            commit(transaction).await?;
            Ok(vec![Reply::Found { key, text }])
        }
    }
}

async fn shift(
    from: &ObjectStore,
    key: &JsValue,
    to: &ObjectStore,
    new_key: &JsValue,
) -> Result<Option<String>, idb::Error> {
    let Some(value) = from.get(key.clone())?.await? else { return Ok(None) };
    to.put(&value, Some(new_key))?;
    from.delete(key.clone())?;
    Ok(value.as_string())
}

async fn commit(transaction: Transaction) -> Result<(), idb::Error> {
    // A full store shows itself only as an aborted transaction.
    if transaction.commit()?.await?.is_committed() {
        Ok(())
    } else {
        Err(idb::Error::TransactionCommitError("aborted".into()))
    }
}
