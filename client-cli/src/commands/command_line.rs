//! Reading the command line, in the language that it asks for.

use super::{analyze, board, moves, odds, replay, score};
use crate::flags::{Common, Online};
use crate::language;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};

#[derive(Debug, Parser)]
#[command(about = t!("help-tauler"))]
#[command(name = "tauler", version)]
#[command(after_help = t!("help-exit-status"))]
pub(crate) struct Cli {
    #[command(flatten)]
    pub(super) common: Common,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Online(Online),
    Board(board::Args),
    Score(score::Args),
    Odds(odds::Args),
    Moves(moves::Args),
    Replay(replay::Args),
    Analyze(analyze::Args),
    #[command(about = t!("help-completions"))]
    Completions {
        #[arg(help = t!("help-shell"))]
        shell: clap_complete::Shell,
    },
}

pub(crate) fn read() -> Cli {
    // Help is worded before the line is parsed, so the language is looked for first.
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    language::choose(asked_language(&words).as_deref());
    let matches = command().get_matches();
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn asked_language(words: &[String]) -> Option<String> {
    // Programs read JSON, and some of its fields hold sentences.
    if words.iter().any(|word| word == "--json") {
        return Some(language::ENGLISH.into());
    }
    let flagged = words.iter().enumerate().rev().find_map(|(at, word)| match word.as_str() {
        "--lang" => words.get(at + 1).map(String::as_str),
        word => word.strip_prefix("--lang="),
    });
    flagged.map(Into::into).or_else(|| std::env::var("TAULER_LANG").ok())
}

pub(super) fn command() -> clap::Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command().disable_version_flag(true).arg(version.help(t!("help-version")));
    translated(command)
}

/// Replaces the headings and the help flag, which clap would word in English.
fn translated(command: clap::Command) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#}", t!("heading-usage"));
    command
        .disable_help_flag(true)
        .next_help_heading(None)
        .arg(help.help(t!("help-help")))
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(t!("heading-commands"))
        .mut_args(|arg| match (arg.is_global_set(), arg.is_positional()) {
            (true, _) => arg.help_heading(t!("heading-common")),
            (_, true) => arg.help_heading(t!("heading-arguments")),
            _ => arg.help_heading(t!("heading-options")),
        })
        .mut_subcommands(translated)
}
