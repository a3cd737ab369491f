//! A word game between bots, at the same table that the server uses.

use tauler_games::{Command, Library, Moment, Occupant, Secret, Setup, Table};
use tauler_protocol::{BotLevel, Move, Options};

pub struct BotGame<'a> {
    pub table: Table,
    library: &'a Library,
    seed: u64,
}

impl<'a> BotGame<'a> {
    /// A started game. `options` may name a `preset` too.
    pub fn new(
        library: &'a Library,
        options: &Options,
        levels: &[BotLevel],
        seed: u64,
    ) -> Result<Self, String> {
        let mut options = options.clone();
        let preset = options.remove("preset").and_then(|name| name.as_str().map(String::from));
        let seats = Some(levels.len() as u32);
        let setup = Setup { game: "words".into(), preset, seats, options, ..Setup::default() };
        let table = Table::create(&setup, Secret::from_seed(seed), library);
        let mut game = Self { table: table.map_err(|refusal| refusal.message)?, library, seed };
        for (index, &level) in levels.iter().enumerate() {
            let occupant =
                Occupant { player: String::new(), name: format!("bot {index}"), bot: Some(level) };
            game.command(Command::Join { occupant, seat: None, entropy: None })?;
        }
        Ok(game)
    }

    pub fn command(&mut self, command: Command) -> Result<(), String> {
        let entry = self.table.decide(command, Moment::default());
        self.table.apply(&entry.map_err(|refusal| refusal.message)?);
        Ok(())
    }

    /// Lets the bot on turn move, and gives its move.
    pub fn step(&mut self) -> Result<Move, String> {
        let (seat, level) = self.table.bot_on_turn().ok_or("no bot is on turn")?;
        let adviser = self.table.advise(seat, 0).map_err(|refusal| refusal.message)?;
        let play = adviser.bot_move(self.library, level, self.seed << 16 ^ self.table.seq());
        self.command(Command::Move(seat, play.clone()))
            .map_err(|cause| format!("{level} tried {play:?}: {cause}"))?;
        Ok(play)
    }
}
