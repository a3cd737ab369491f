//! The full screen, with its keys.

use super::text;
use crate::screen::Screen;
use anyhow::{Context, Result, bail};
use crossterm::event::{Event, EventStream, KeyCode, KeyEventKind, KeyModifiers};
use futures::{FutureExt, StreamExt};
use ratatui::{Frame, style::Style};
use std::pin::Pin;

/// Below this a screen would hide what a player needs.
const LEAST_SIZE: (u16, u16) = (60, 16);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Key {
    Char(char),
    Control(char),
    Named(KeyCode),
    WordLeft,
    WordRight,
    Interrupt,
    /// No key, but the screen may need drawing again.
    Other,
}

pub(super) struct Terminal {
    screen: Screen,
    events: EventStream,
    /// The letter that came so soon after Esc that the two looked like Alt with it.
    after_escape: Option<Key>,
    /// Ends when the program is asked to stop, which must leave the terminal as it was found.
    terminated: Pin<Box<dyn Future<Output = ()>>>,
}

impl Terminal {
    pub fn enter() -> Result<Self> {
        let terminated = Box::pin(terminated().fuse());
        Ok(Self {
            screen: Screen::enter()?,
            events: EventStream::new(),
            after_escape: None,
            terminated,
        })
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<()> {
        let (width, height) = LEAST_SIZE;
        self.screen.draw(|frame| {
            if frame.area().width >= width && frame.area().height >= height {
                return render(frame);
            }
            let (area, size) = (frame.area(), format!("{width}×{height}"));
            let advice = [t!("enlarge", size), t!("enlarge-short", size)];
            let fits =
                |advice: &String| text::wrap(advice, area.width, "").len() <= area.height.into();
            let advice = advice.into_iter().find(fits).unwrap_or(size);
            text::draw_wrapped(frame, area, &advice, Style::new());
        })
    }

    /// Nothing is lost if the wait is cancelled.
    pub async fn key(&mut self) -> Result<Key> {
        if let Some(key) = self.after_escape.take() {
            return Ok(key);
        }
        let event = tokio::select! {
            event = self.events.next() => event.with_context(|| t!("terminal-gone"))?,
            () = &mut self.terminated => bail!(t!("terminated")),
        };
        let Event::Key(key) = event.with_context(|| t!("no-keyboard"))? else {
            return Ok(Key::Other);
        };
        // AltGr, which types letters on many keyboards, arrives as Control with Alt.
        let control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        Ok(match key.code {
            _ if key.kind == KeyEventKind::Release => Key::Other,
            KeyCode::Char('c' | 'q') if control => Key::Interrupt,
            KeyCode::Left if control => Key::WordLeft,
            KeyCode::Right if control => Key::WordRight,
            KeyCode::Char('h') if control => Key::Named(KeyCode::Backspace),
            KeyCode::Char('j') if control => Key::Named(KeyCode::Enter),
            KeyCode::Char(character) if control => Key::Control(character),
            KeyCode::Char(character)
                if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT =>
            {
                self.after_escape = Some(Key::Char(character));
                Key::Named(KeyCode::Esc)
            }
            KeyCode::Char(character) => Key::Char(character),
            code => Key::Named(code),
        })
    }
}

async fn terminated() {
    #[cfg(unix)]
    if let Ok(mut signal) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        signal.recv().await;
        return;
    }
    std::future::pending().await
}
