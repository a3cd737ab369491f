//! The real program, killed, stopped and starved of disk.

use crate::support::load::{Load, rounds};
use crate::support::*;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;

const FLAGS: &[&str] = &["--no-rate-limits", "--log", "warn"];

/// `ROUNDS=1000` makes it a long run.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn every_acknowledged_move_survives_sigkill_exactly_once() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), FLAGS);
    let load = Load::start(&[server.at], 6, Duration::ZERO);
    let (mut rng, rounds) = (StdRng::seed_from_u64(4), rounds(8));
    for _ in 0..rounds {
        // Some kills land among moves, and some while clients come back and rooms load.
        if rng.random_bool(0.7) {
            load.resumed().await;
        }
        tokio::time::sleep(Duration::from_micros(rng.random_range(0..60_000))).await;
        load.set_server(0, None);
        drop(server);
        server = Process::start(data.path(), FLAGS);
        load.set_server(0, Some(server.at));
    }
    load.resumed().await;
    let (games, moves) = load.check(server.at).await;
    println!("{rounds} kills, {games} games, {moves} acknowledged moves, each found once");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn sigterm_closes_sockets_with_1001_and_every_game_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), FLAGS);
    let load = Load::start(&[server.at], 4, Duration::ZERO);
    let mut bystander = Client::named(server.at, "bystander").await;
    load.resumed().await;
    load.set_server(0, None);
    server.signal(Signal::TERM);
    assert_eq!(bystander.closed().await, Some(1001));
    assert!(server.child.wait().unwrap().success());
    assert!(!data.path().join("tauler.db-wal").exists(), "a clean stop leaves one whole file");

    let server = Process::start(data.path(), FLAGS);
    load.set_server(0, Some(server.at));
    load.resumed().await;
    load.check(server.at).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_gives_unavailable_and_play_resumes_when_it_clears() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), FLAGS);
    let limit_files = |current| {
        prlimit(
            Some(Pid::from_child(&server.child)),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
        .unwrap()
    };
    let mut game = Game::start(server.at, classroom()).await;
    game.step().await;

    limit_files(Some(0));
    let request = game.next_move();
    game.mover().refused(request.clone(), "unavailable").await;
    Client::new(server.at).await.refused(json!({"type": "hello"}), "unavailable").await;
    eventually("health shows it", async || get(server.at, "/healthz").await.status == 503).await;
    assert_eq!(Client::watching(server.at, &game.room).await.seq(&game.room), 3);
    let mut visitor = Client::new(server.at).await;
    for request in ["watch", "record", "leave"] {
        visitor.ok(json!({"type": request, "room": game.room})).await;
    }
    assert_eq!(visitor.ok(json!({"type": "list"})).await["rooms"][0]["room"], game.room);
    visitor.refused(json!({"type": "join", "room": game.room}), "unavailable").await;
    assert_eq!((visitor.seq(&game.room), visitor.count("welcome")), (3, 0));
    game.seats[0].settle().await;
    assert_eq!(game.seq(), 3);

    limit_files(None);
    assert_eq!(game.play(request).await["seq"], 4);
    eventually("health shows it", async || get(server.at, "/healthz").await.status == 200).await;
    drop(server);
    let server = Process::start(data.path(), FLAGS);
    assert_eq!(Client::watching(server.at, &game.room).await.seq(&game.room), 4);
}

/// A kill spares the page cache, so only the system calls can show that an `ok` waits for the disk.
#[tokio::test]
#[ignore = "needs strace: see .ci/steps/sync-order.sh"]
async fn the_sync_comes_before_the_update_and_the_ok() {
    let data = tempfile::tempdir().unwrap();
    let trace = data.path().join("trace");
    let mut strace = std::process::Command::new("strace");
    strace
        .args([
            "-D",
            "-f",
            "-y",
            "-s",
            "9000",
            "-e",
            "trace=pwrite64,fsync,fdatasync,sendto,write,writev",
            "-o",
        ])
        .arg(&trace)
        .arg(PROGRAM);
    let server = Process::run(strace, data.path(), FLAGS);
    let mut game = Game::start(server.at, classroom()).await;
    for _ in 0..12 {
        game.step().await;
    }
    let read_trace = || std::fs::read_to_string(&trace).unwrap().replace("\\\"", "\"");
    eventually("the trace is whole", async || read_trace().contains(r#""ok","seq":14}"#)).await;

    let trace = read_trace();
    let calls: Vec<&str> = trace.lines().collect();
    for (col, seq) in (1..=12).zip(3..) {
        let find = |from: usize, parts: &[&str]| {
            from + calls[from..]
                .iter()
                .position(|call| parts.iter().all(|part| call.contains(part)))
                .unwrap()
        };
        let written = find(
            0,
            &["pwrite64(", "tauler.db-wal", &format!(r#""row":1,"col":{col},"direction""#)],
        );
        let sync = find(written, &["sync(", "tauler.db-wal"]);
        let thread = format!("{} ", calls[sync].split(' ').next().unwrap());
        let synced = find(sync, &[&thread, "sync", "= 0"]);
        assert!(
            synced < find(0, &["socket:", &format!(r#""seq":{seq},"events""#)]),
            "update {seq} left early"
        );
        assert!(
            synced < find(0, &["socket:", &format!(r#""ok","seq":{seq}}}"#)]),
            "ok {seq} left early"
        );
    }
}
