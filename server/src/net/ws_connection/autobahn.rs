//! The Autobahn suite against the real upgrade path and [`WsConnection`]; `scripts/autobahn.sh` runs it.
//!
//! The suite needs its messages sent back, so a test build can echo them in place of replying.

use super::{Error, Framed, Message, SinkExt, WsConnection};
use crate::{Config, Server};
use serde_json::{Value, json};
use std::cell::Cell;
use std::collections::BTreeMap;

thread_local! {
    /// The test's runtime has one thread, so other tests' servers are not affected.
    static ECHOES: Cell<bool> = const { Cell::new(false) };
}

impl WsConnection {
    /// Sends a data message back, and puts one that needs no reply in its place.
    pub(super) fn echo(&mut self, message: Message) -> Result<Message, Error> {
        if !ECHOES.get() || !(message.is_text() || message.is_binary()) {
            return Ok(message);
        }
        match message {
            Message::Text(text) => {
                self.outbox.send(Framed::text(0, |bytes| bytes.extend(text.as_bytes())))
            }
            binary => self.socket.start_send_unpin(binary)?,
        }
        Ok(Message::Pong(Default::default()))
    }
}

#[tokio::test]
#[ignore = "needs wstest; run scripts/autobahn.sh"]
async fn no_case_fails() {
    ECHOES.set(true);
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let flags = ["--listen", "127.0.0.1:0", "--no-rate-limits", "--data", data];
    let server = Server::start(Config::from_args(flags).unwrap()).await.unwrap();
    let plan = json!({
        "outdir": ".",
        "servers": [{"agent": "tauler", "url": format!("ws://{}/ws", server.address())}],
        "cases": ["*"],
        // Messages of megabytes, and compression, which the server does not offer.
        "exclude-cases": ["9.*", "12.*", "13.*"],
    });
    std::fs::write(folder.path().join("plan.json"), plan.to_string()).unwrap();
    let mut wstest = tokio::process::Command::new(std::env::var("WSTEST").unwrap());
    wstest.args(["--mode", "fuzzingclient", "--spec", "plan.json"]).current_dir(data);
    let output = wstest.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let report = std::fs::read(folder.path().join("index.json")).unwrap();
    let report: Value = serde_json::from_slice(&report).unwrap();
    let mut verdicts = BTreeMap::<_, Vec<_>>::new();
    for (case, result) in report["tauler"].as_object().unwrap() {
        let verdict = ["behavior", "behaviorClose"].map(|part| result[part].as_str().unwrap());
        verdicts.entry(verdict).or_default().push(case);
    }
    for (verdict, cases) in &verdicts {
        let named = if *verdict == ["OK", "OK"] { &[][..] } else { cases };
        println!("{verdict:?}: {} cases {named:?}", cases.len());
    }
    let passes = |part: &&str| ["OK", "NON-STRICT", "INFORMATIONAL"].contains(part);
    assert!(!verdicts.is_empty() && verdicts.keys().flatten().all(passes));
    server.stop().await;
}
