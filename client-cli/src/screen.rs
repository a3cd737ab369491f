//! Taking over the terminal, and giving it back.

use anyhow::{Context, Result};
use ratatui::{DefaultTerminal, Frame};

/// The full screen. Dropping it, or a panic, puts the terminal back as it was.
pub(crate) struct Screen(DefaultTerminal);

impl Screen {
    pub fn enter() -> Result<Self> {
        ratatui::try_init().map(Self).with_context(|| t!("no-terminal"))
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<()> {
        self.0.draw(render).with_context(|| t!("cannot-draw"))?;
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that has gone needs no restoring.
        let _ = ratatui::try_restore();
    }
}
