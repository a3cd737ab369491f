//! Reaching a server: none there, TLS, and an access key.

use crate::harness::{World, assert_holds};
use tauler_cli::client::{self, Error, Settings};

#[test]
fn with_no_server_it_says_how_to_start_one() {
    // Bound, so that nothing else has the port, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let args = format!("play --server {}", socket.local_addr().unwrap());
    assert_holds(&World::new().run("Ann", &args, "", 1), &["cannot connect", "`cargo run`"]);
}

#[test]
fn an_access_key_is_needed_and_never_shown() {
    let world = World::with_flags(&["--access-key", "sesame"]);
    assert_holds(&world.run("Ann", "list", "", 1), &["--access-key"]);
    assert_holds(&world.run("Ann", "list --access-key barley", "", 1), &["--access-key"]);
    let said = world.run("Ann", "--access-key sesame play", "", 0);
    assert_holds(&said, &["--access-key KEY", "Waiting for 1 more player"]);
    assert!(!said.contains("sesame"));
}

#[test]
fn tls_needs_a_certificate_that_is_trusted() {
    let folder = tempfile::tempdir().unwrap();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let [cert, key] = [("cert", made.cert.pem()), ("key", made.signing_key.serialize_pem())].map(
        |(name, pem)| {
            let path = folder.path().join(name);
            std::fs::write(&path, pem).unwrap();
            path.to_str().unwrap().to_owned()
        },
    );
    let world = World::with_flags(&["--tls-cert", &cert, "--tls-key", &key]);
    std::fs::copy(&cert, world.path("ca.pem")).unwrap();
    let play = format!("play dice --seats 1 -o script=111555 --server wss://{}/ws", world.address);
    assert_holds(&world.run("Ann", &play, "", 1), &["certificate", "--ca-cert"]);
    let said = world.run("Ann", &format!("{play} --ca-cert ca.pem"), "roll\nbank", 0);
    assert_holds(&said, &["Ann banks 2500", "--server https://"]);

    let mut settings = Settings::new(format!("https://{}", world.address).parse().unwrap());
    assert!(matches!(world.runtime.block_on(client::catalog(&settings)), Err(Error::Tls(_))));
    settings.ca_file = Some(cert.into());
    assert!(
        world
            .runtime
            .block_on(client::word_list(&settings, "english"))
            .unwrap()
            .contains("\nQUIZ\n")
    );
}
