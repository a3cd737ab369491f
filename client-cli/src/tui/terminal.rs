//! The full screen, with its keys.

use crate::screen::Screen;
use anyhow::{Context, Result};
use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use futures::StreamExt;
use ratatui::Frame;

/// Below this a screen would hide what a player needs.
const LEAST_SIZE: (u16, u16) = (60, 16);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Key {
    Char(char),
    Control(char),
    Named(KeyCode),
    Interrupt,
    /// No key, but the screen may need drawing again.
    Other,
}

pub(super) struct Terminal {
    screen: Screen,
    events: EventStream,
}

impl Terminal {
    pub fn enter() -> Result<Self> {
        Ok(Self { screen: Screen::enter()?, events: EventStream::new() })
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<()> {
        let (width, height) = LEAST_SIZE;
        self.screen.draw(|frame| {
            if frame.area().width >= width && frame.area().height >= height {
                return render(frame);
            }
            let advice = format!(
                "Enlarge the terminal to {width}×{height}, or quit with Ctrl-C and use --plain."
            );
            let lines = super::text::wrap(&advice, frame.area().width, "");
            frame.render_widget(lines.join("\n"), frame.area());
        })
    }

    /// Nothing is lost if the wait is cancelled.
    pub async fn key(&mut self) -> Result<Key> {
        let event = self.events.next().await.context("the terminal is gone")?;
        let Event::Key(key) = event.context("cannot read the keyboard")? else {
            return Ok(Key::Other);
        };
        // AltGr, which types letters on many keyboards, arrives as Control with Alt.
        let control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        Ok(match key.code {
            _ if key.kind == KeyEventKind::Release => Key::Other,
            KeyCode::Char('c' | 'q') if control => Key::Interrupt,
            KeyCode::Char('h') if control => Key::Named(KeyCode::Backspace),
            KeyCode::Char('j') if control => Key::Named(KeyCode::Enter),
            KeyCode::Char(character) if control => Key::Control(character),
            KeyCode::Char(character) => Key::Char(character),
            code => Key::Named(code),
        })
    }
}
