//! The `tauler-server` program.

use std::process::ExitCode;
use tauler_server::Config;

/// A move makes many small, short-lived allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let config =
        Config::from_args(std::env::args_os().skip(1)).unwrap_or_else(|error| error.exit());
    match tauler_server::run(config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
