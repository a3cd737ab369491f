//! The addresses of PostgreSQL and NATS, as people are given them.

use super::*;

/// Why the server refuses these flags, if it does.
async fn refusal(services: &Services, flags: &[&str]) -> Option<String> {
    match start_in(services.folder.path(), flags).await {
        Ok(server) => {
            server.stop().await;
            None
        }
        Err(error) => Some(format!("{error:#}")),
    }
}

#[track_caller]
fn assert_outcome(refusal: Option<String>, remedy: Option<&str>, case: &str) {
    match (refusal, remedy) {
        (Some(refusal), Some(remedy)) => assert!(refusal.contains(remedy), "{case}: {refusal}"),
        (refusal, remedy) => assert_eq!(refusal.as_deref(), remedy, "{case}"),
    }
}

/// Writes `server.crt` and `server.key` as PostgreSQL's manual has people make them: the
/// certificate is its own authority, and only its subject names the host.
fn write_identity(folder: &Path, owned_like: &Path) -> String {
    let (key, mut params) =
        (rcgen::KeyPair::generate().unwrap(), rcgen::CertificateParams::default());
    params.distinguished_name.push(rcgen::DnType::CommonName, "localhost");
    params.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    let certificate = params.self_signed(&key).unwrap();
    for (name, pem) in [("server.crt", certificate.pem()), ("server.key", key.serialize_pem())] {
        // A copy of one of PostgreSQL's own files has the owner and the mode that it insists on.
        let copied = Command::new("cp").arg("-p").args([owned_like, &folder.join(name)]).status();
        assert!(copied.unwrap().success());
        std::fs::write(folder.join(name), pem).unwrap();
    }
    folder.join("server.crt").display().to_string()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_is_reached_over_tls_as_the_address_says() {
    let services = Services::new();
    services.script(&["start", "postgres"]);
    let data = services.folder.path().join("postgres/data");
    let root = write_identity(&data, &data.join("PG_VERSION"));
    let by_address = services.database_url();
    let plain =
        refusal(&services, &["--database-url", &format!("{by_address}?sslmode=require")]).await;
    assert_outcome(plain, Some("turn on `ssl`"), "no TLS");
    services.sql("ALTER SYSTEM SET ssl = on").await;
    services.script(&["stop", "postgres"]);
    services.script(&["start", "postgres"]);

    let by_name = by_address.replace("127.0.0.1", "localhost");
    for (url, settings, remedy) in [
        (&by_name, "sslmode=prefer", Some("add sslrootcert=FILE")),
        (&by_name, "sslmode=require", Some("sslmode=no-verify")),
        (&by_name, "sslrootcert=system", Some("add sslrootcert=FILE")),
        (&by_name, "sslmode=verify-ca", Some("add sslrootcert=FILE")),
        (&by_name, "sslrootcert=nowhere.pem", Some("cannot read the certificate nowhere.pem")),
        (&by_address, "sslmode=verify-full&sslrootcert=ROOT", Some("add sslmode=verify-ca")),
        (&by_address, "sslmode=verify-ca&sslrootcert=ROOT", None),
        (&by_name, "sslmode=verify-full&sslrootcert=ROOT", None),
        (&by_address, "sslmode=no-verify", None),
        (&by_address, "sslmode=allow&target_session_attrs=primary", None),
    ] {
        let url = format!("{url}?{}", settings.replace("ROOT", &root));
        assert_outcome(refusal(&services, &["--database-url", &url]).await, remedy, settings);
    }
    let flags = ["--database-url", &format!("{by_name}?sslmode=require"), "--backend-ca", &root];
    let server = Process::start(services.folder.path(), &flags);
    Game::start(server.at, dice()).await.step().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_role_with_a_password_needs_only_its_own_schema_in_a_utf8_database() {
    let services = Services::new();
    services.script(&["start", "postgres"]);
    let rules = services.folder.path().join("postgres/data/pg_hba.conf");
    std::fs::write(
        rules,
        "host all club 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n",
    )
    .unwrap();
    services.sql("CREATE ROLE club LOGIN PASSWORD 'a@b/c?d'").await;
    services.sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0").await;
    services.script(&["stop", "postgres"]);
    services.script(&["start", "postgres"]);

    let as_user = |user| services.database_url().replace("//tauler", &format!("//{user}"));
    for (url, remedy) in [
        (as_user("club:wrong"), "PGPASSWORD"),
        (as_user("club:a%40b%2Fc%3Fd"), "CREATE SCHEMA tauler AUTHORIZATION"),
        (services.database_url().replace("/postgres", "/latin"), "its encoding is LATIN1"),
    ] {
        assert_outcome(refusal(&services, &["--database-url", &url]).await, Some(remedy), &url);
    }
    services.sql("CREATE SCHEMA tauler AUTHORIZATION club").await;
    let mut program = Command::new(PROGRAM);
    program.env("PGPASSWORD", "a@b/c?d");
    let server =
        Process::run(program, services.folder.path(), &["--database-url", &as_user("club")]);
    Game::start(server.at, dice()).await.step().await;

    let check = ["check", "--database-url", &services.database_url()];
    let said = crate::backups::task(services.folder.path(), &check, true);
    assert_eq!(said, "rooms: 1 sound, 0 damaged\n");
}

#[tokio::test]
#[ignore = "needs PostgreSQL and NATS"]
async fn nats_is_reached_with_a_password_over_tls() {
    let services = Services::new();
    let folder = services.folder.path();
    let settings = folder.join("nats.conf");
    std::fs::write(&settings, "").unwrap();
    let root = write_identity(folder, &settings);
    let key = folder.join("server.key");
    let text = format!(
        "authorization {{ user: \"n@ts\", password: \"a=b@c^d/e\" }}\ntls {{ cert_file: {root:?}, key_file: {key:?} }}\n"
    );
    std::fs::write(settings, text).unwrap();
    services.script(&["start", "postgres", "nats"]);

    let database = services.database_url();
    let url = |login| format!("tls://{login}@localhost:{}", services.nats_port);
    let [typed, escaped, wrong] =
        ["n@ts:a=b@c^d%2Fe", "n%40ts:a%3Db%40c%5Ed%2Fe", "n@ts:a"].map(url);
    let flags = |url| ["--database-url", &database, "--nats-url", url, "--backend-ca", &root];
    assert_outcome(refusal(&services, &flags(&typed)[..4]).await, Some("--backend-ca"), "no root");
    assert_outcome(refusal(&services, &flags(&wrong)).await, Some("USER:PASSWORD"), "wrong");
    let nodes = [&typed, &escaped].map(|url| Process::start(folder, &flags(url)));
    let mut game = Game::across(&addresses(&nodes), dice()).await;
    for _ in 0..4 {
        game.step().await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_silent_first_host_is_passed_over_after_an_outage_as_at_the_start() {
    let services = Services::new();
    services.script(&["start", "postgres"]);
    // With its queue full, a listener answers no more than a dead machine does.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let listener = socket.listen(0).unwrap();
    let silent = listener.local_addr().unwrap();
    let _queued = std::net::TcpStream::connect(silent).unwrap();

    // Longer than any request waits for the database.
    let url = services.database_url().replace('@', &format!("@{silent},")) + "?connect_timeout=3";
    let server =
        Process::start(services.folder.path(), &["--database-url", &url, "--no-rate-limits"]);
    services.script(&["stop", "postgres"]);
    services.script(&["start", "postgres"]);
    let mut client = Client::new(server.at).await;
    let made = insist(&mut client, with(dice(), json!({"type": "create"}))).await;
    assert!(made["room"].is_string(), "{made}");
}
