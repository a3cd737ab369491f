//! Flags, variables and the TOML file, through the real program.

use crate::support::*;
use std::process::Command;

#[tokio::test]
async fn a_flag_beats_a_variable_which_beats_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tauler.toml");
    std::fs::write(folder.path().join("list.txt"), "cat\n").unwrap();
    let settings = "\u{feff}listen = '127.0.0.1:0'\r\ndata = 'kept'\r\naccess-key = 'file'\r\nno_rate_limits = true\r\nhttp_timeout = 20.5\r\n[lexicon]\r\nmine = 'list.txt'\r\n";
    std::fs::write(&file, settings).unwrap();
    for (variables, flags, key) in [
        (None, None, "file"),
        (Some(("TAULER_ACCESS_KEY", "variable")), None, "variable"),
        (Some(("TAULER_ACCESS_KEY", "variable")), Some("--access-key=flag"), "flag"),
    ] {
        let server = Process::spawn(
            Command::new(PROGRAM)
                .env("TAULER_CONFIG", &file)
                .env("TAULER_DEMO", "0")
                .envs(variables)
                .args(flags),
        );
        assert!(
            items(
                &get(server.at, &format!("/api/catalog?access_key={key}")).await.json()["lexicons"]
            )
            .contains(&json!("mine"))
        );
    }
    assert!(folder.path().join("kept/tauler.db").exists());
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tauler.toml");
    for (settings, said) in [
        ("\nlisen = 'x'", "line 2: unknown setting `lisen`; did you mean `listen`"),
        ("demo = true\nrequest_burst = 0", "line 2: `request_burst`: invalid value '0'"),
        ("demo = 'perhaps'", "line 1: `demo`"),
        ("listen = ['a', 'b']", "takes a single value"),
        ("trusted_proxy = ['nginx']", "10.0.0.0/8"),
        ("access_key = hunter2", "line 1"),
        ("tls_cert = 'chain.pem'", "--tls-key"),
        ("nats_url = 'nats://127.0.0.1:1'", "--database-url"),
    ] {
        std::fs::write(&file, settings).unwrap();
        let output = Command::new(PROGRAM)
            .arg("--config")
            .arg(&file)
            .args(["completions", "bash"])
            .output()
            .unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && error.contains(said) && !error.contains("hunter2"),
            "{settings}: {error}"
        );
    }
}

#[test]
fn every_flag_has_a_variable_and_a_line_in_the_manual() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/server.md")).unwrap();
    for flag in <tauler_server::Config as clap::CommandFactory>::command().get_arguments() {
        assert_eq!(
            flag.get_env().unwrap().to_str().unwrap(),
            format!("TAULER_{}", flag.get_id().as_str().to_uppercase())
        );
        assert!(
            manual.contains(&format!("`--{}", flag.get_long().unwrap())),
            "--{} is not in docs/server.md",
            flag.get_long().unwrap()
        );
    }
}

#[test]
fn it_prints_its_version_and_completions() {
    let printed = |arguments: &[&str]| {
        String::from_utf8(Command::new(PROGRAM).args(arguments).output().unwrap().stdout).unwrap()
    };
    assert_eq!(
        printed(&["--version"]).trim(),
        concat!("tauler-server ", env!("CARGO_PKG_VERSION"))
    );
    assert!(printed(&["completions", "zsh"]).contains("--trusted-proxy"));
}
