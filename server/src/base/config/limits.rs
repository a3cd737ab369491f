//! The limits that an operator can change.

use std::num::NonZeroU32;
use std::time::Duration;

fn seconds(text: &str) -> Result<Duration, String> {
    const TEN_YEARS: f64 = 3.2e8;
    match text.parse::<f64>() {
        Ok(seconds) if (0.001..=TEN_YEARS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("give a number of seconds above 0, such as 45 or 0.5".to_owned()),
    }
}

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Lift the limits on rates, connections, storage and rooms a player, for load tests
    #[arg(long, env = "TAULER_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    pub(crate) no_rate_limits: bool,
    /// Bytes in an incoming message
    #[arg(long, env = "TAULER_MAX_MESSAGE_BYTES", value_name = "N", default_value = "65536")]
    pub(crate) max_message_bytes: NonZeroU32,
    /// Bytes in an HTTP request's head (8192 at least)
    #[arg(long, env = "TAULER_MAX_HTTP_BYTES", value_name = "N", default_value = "16384", value_parser = clap::value_parser!(u32).range(8192..))]
    pub(crate) max_http_bytes: u32,
    /// Time to send an HTTP request or an upgrade
    #[arg(long, env = "TAULER_HTTP_TIMEOUT", value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub(crate) http_timeout: Duration,
    /// Requests a second on one connection
    #[arg(long, env = "TAULER_REQUESTS_PER_SECOND", value_name = "N", default_value = "50")]
    pub(crate) requests_per_second: NonZeroU32,
    /// Requests in one burst on one connection
    #[arg(long, env = "TAULER_REQUEST_BURST", value_name = "N", default_value = "200")]
    pub(crate) request_burst: NonZeroU32,
    /// Connections from one address
    #[arg(
        long,
        env = "TAULER_MAX_CONNECTIONS_PER_ADDRESS",
        value_name = "N",
        default_value = "1024"
    )]
    pub(crate) max_connections_per_address: NonZeroU32,
    /// New players, rooms, tournaments, sign-ins and codes a minute from one address
    #[arg(long, env = "TAULER_CREATIONS_PER_MINUTE", value_name = "N", default_value = "600")]
    pub(crate) creations_per_minute: NonZeroU32,
    /// Requests a second to /api from one address
    #[arg(long, env = "TAULER_API_REQUESTS_PER_SECOND", value_name = "N", default_value = "50")]
    pub(crate) api_requests_per_second: NonZeroU32,
    /// Requests in one burst to /api from one address
    #[arg(long, env = "TAULER_API_REQUEST_BURST", value_name = "N", default_value = "600")]
    pub(crate) api_request_burst: NonZeroU32,
    /// MiB that one address may store in a day; its running games go on up to twice that
    #[arg(long, env = "TAULER_STORED_MIB_PER_DAY", value_name = "N", default_value = "1024")]
    pub(crate) stored_mib_per_day: NonZeroU32,
    /// Turns of one game that are analysed
    #[arg(long, env = "TAULER_ANALYSED_TURNS_PER_GAME", value_name = "N", default_value = "600")]
    pub(crate) analysed_turns_per_game: NonZeroU32,
    /// Turns that one address may have analysed in a day
    #[arg(long, env = "TAULER_ANALYSED_TURNS_PER_DAY", value_name = "N", default_value = "50000")]
    pub(crate) analysed_turns_per_day: NonZeroU32,
    /// Unfinished rooms made by one player
    #[arg(long, env = "TAULER_MAX_ROOMS_PER_PLAYER", value_name = "N", default_value = "100")]
    pub(crate) max_rooms_per_player: NonZeroU32,
    /// Rooms followed by one connection
    #[arg(long, env = "TAULER_MAX_ROOMS_PER_CONNECTION", value_name = "N", default_value = "64")]
    pub(crate) max_rooms_per_connection: NonZeroU32,
    /// Bytes of pushes queued for one connection, before it is skipped ahead
    #[arg(long, env = "TAULER_MAX_QUEUED_BYTES", value_name = "N", default_value = "262144")]
    pub(crate) max_queued_bytes: NonZeroU32,
    /// Silence, or not reading, after which a connection is closed
    #[arg(long, env = "TAULER_SILENCE_TIMEOUT", value_name = "SECONDS", default_value = "45", value_parser = seconds)]
    pub(crate) silence_timeout: Duration,
    /// Entries in one room's log, at which the game ends as it stands
    #[arg(long, env = "TAULER_MAX_LOG_ENTRIES", value_name = "N", default_value = "100000")]
    pub(crate) max_log_entries: NonZeroU32,
    /// Time after which a waiting room with nobody connected expires
    #[arg(long, env = "TAULER_WAITING_ROOM_EXPIRY", value_name = "SECONDS", default_value = "86400", value_parser = seconds)]
    pub(crate) waiting_room_expiry: Duration,
    /// Time that an opponent from seek must have been away, before the game can be claimed
    #[arg(long, env = "TAULER_CLAIM_AFTER", value_name = "SECONDS", default_value = "120", value_parser = seconds)]
    pub(crate) claim_after: Duration,
    /// Time after which a room with nobody connected leaves memory
    #[arg(long, env = "TAULER_ROOM_IDLE_TIME", value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub(crate) room_idle_time: Duration,
}
