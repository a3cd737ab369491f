//! The flags that every command takes, and the online commands, which the lobbies fill in too.

use clap::{Args, Subcommand, builder::FalseyValueParser};
use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;
use tauler_cli::client::Address;
use tauler_protocol::{BotLevel, Status, limits, typo};

/// The flags that may stand before or after any command.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// The server: HOST:PORT, or an http, https, ws or wss URL
    #[arg(long, global = true, env = "TAULER_SERVER", value_name = "URL")]
    #[arg(default_value_t = Address::default())]
    pub server: Address,
    /// The player's name [default: the account's name]
    #[arg(long, global = true, env = "TAULER_NAME", value_parser = player_name)]
    pub name: Option<String>,
    /// The server's access key, if it has one
    #[arg(long, global = true, env = "TAULER_ACCESS_KEY", value_name = "KEY")]
    #[arg(hide_env_values = true)]
    pub access_key: Option<String>,
    /// A PEM file of certificates to trust for wss://, besides the system's
    #[arg(long, global = true, env = "TAULER_CA_CERT", value_name = "FILE")]
    pub ca_cert: Option<PathBuf>,
    /// Read and print lines, as in a pipe or for a screen reader
    #[arg(long, global = true)]
    pub plain: bool,
    /// Do not ring the terminal's bell when your turn comes
    #[arg(long, global = true, env = "TAULER_NO_BELL", value_parser = FalseyValueParser::new())]
    pub no_bell: bool,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

impl Common {
    /// Whether to take over the terminal rather than read and print lines.
    pub fn full_screen(&self) -> bool {
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !self.plain && !self.json && !dumb && stdin().is_terminal() && stdout().is_terminal()
    }
}

/// The commands that talk to a server.
#[derive(Debug, Subcommand)]
pub(crate) enum Online {
    /// Makes a room and plays
    Play(Play),
    /// Takes a seat in a room, or returns to yours
    Join(InRoom),
    /// Watches a room until its game ends
    Watch(InRoom),
    /// Plays with whoever else seeks the same game
    Seek(GameKind),
    /// Plays a finished game's opponents again
    Rematch(InRoom),
    /// Lists public rooms
    List(List),
    /// Prints a room's record
    Record {
        #[command(flatten)]
        at: InRoom,
        /// Print a finished word game as GCG, not JSON
        #[arg(long)]
        gcg: bool,
    },
    /// Checks every draw and score of a finished game against its commitment
    Verify {
        /// A saved record, or a room's code
        #[arg(value_name = "FILE|ROOM")]
        source: String,
    },
}

#[derive(Debug, Args)]
pub(crate) struct InRoom {
    /// The room's code
    pub room: String,
}

/// A kind of game.
#[derive(Debug, Clone, Default, Args)]
pub(crate) struct GameKind {
    /// The game [default: words, or the game that the preset or --rules implies]
    #[arg(value_parser = ["words", "dice"])]
    pub game: Option<String>,
    /// Words: classic or classroom. Dice: farkle, classroom, simple, tavern or zilch
    #[arg(long)]
    pub preset: Option<String>,
    /// How many seats
    #[arg(long, value_name = "N")]
    pub seats: Option<u32>,
}

#[derive(Debug, Clone, Default, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    pub kind: GameKind,
    /// Fill the other seats with bots: easy, medium or strong. Repeat it to mix levels
    #[arg(long, value_name = "LEVEL")]
    pub bot: Vec<BotLevel>,
    /// Keep the room out of lists, under a code that cannot be guessed
    #[arg(long)]
    pub private: bool,
    /// Make the room for others, and watch. Each --bot then takes one seat
    #[arg(long)]
    pub no_sit: bool,
    /// Change an option, such as tiles=catalan, hints=true or clock.initial_s=900
    #[arg(long, short, value_name = "KEY=VALUE")]
    pub option: Vec<String>,
    /// Dice: a JSON or TOML file of house rules
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Words: the height of a generated board; odd, from 3 to 63
    #[arg(long, value_name = "R")]
    pub rows: Option<u32>,
    /// Words: the width of a generated board; odd, from 3 to 63
    #[arg(long, value_name = "C")]
    pub cols: Option<u32>,
}

#[derive(Debug, Args)]
pub(crate) struct List {
    /// Only rooms of this game
    #[arg(long, value_parser = ["words", "dice"])]
    pub game: Option<String>,
    /// Only rooms that are waiting, playing or finished
    #[arg(long, value_parser = status)]
    pub status: Option<Status>,
    /// The most rooms to list
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    pub limit: u32,
    /// Go on printing rooms as they change
    #[arg(long)]
    pub follow: bool,
}

fn player_name(text: &str) -> Result<String, String> {
    let name = text.trim();
    limits::check_text("name", name, limits::NAME_CHARS).map_err(|refusal| refusal.message)?;
    if name.is_empty() { Err("a name needs a character at least".into()) } else { Ok(name.into()) }
}

fn status(text: &str) -> Result<Status, String> {
    typo::read(&text.into(), "status", &[]).map_err(|misfit| misfit.message)
}
