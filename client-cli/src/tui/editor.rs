//! A line that is being typed, with the usual keys for editing it.

use super::terminal::Key;
use crate::theme;
use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::{Frame, Layout, Rect, Span};
use ratatui::widgets::Paragraph;
use std::ops::Deref;
use tauler_protocol::limits;
use tui_input::{Input, InputRequest};

pub(super) struct Editor {
    input: Input,
    most_characters: usize,
}

impl Deref for Editor {
    type Target = str;

    fn deref(&self) -> &str {
        self.input.value()
    }
}

impl Editor {
    pub fn new(most_characters: usize) -> Self {
        Self { input: Input::default(), most_characters }
    }

    pub fn set(&mut self, text: String) {
        self.input = Input::new(text);
    }

    pub fn clear(&mut self) {
        self.input.reset();
    }

    /// False for a key that does no editing.
    pub fn press(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(character) => {
                if limits::is_control(character) || self.chars().count() >= self.most_characters {
                    return true;
                }
                InputRequest::InsertChar(character)
            }
            Key::Named(KeyCode::Left) | Key::Control('b') => InputRequest::GoToPrevChar,
            Key::Named(KeyCode::Right) | Key::Control('f') => InputRequest::GoToNextChar,
            Key::WordLeft => InputRequest::GoToPrevWord,
            Key::WordRight => InputRequest::GoToNextWord,
            Key::Named(KeyCode::Home) | Key::Control('a') => InputRequest::GoToStart,
            Key::Named(KeyCode::End) | Key::Control('e') => InputRequest::GoToEnd,
            Key::Named(KeyCode::Backspace) => InputRequest::DeletePrevChar,
            Key::Named(KeyCode::Delete) | Key::Control('d') => InputRequest::DeleteNextChar,
            Key::Control('w') => InputRequest::DeletePrevWord,
            Key::Control('u') => InputRequest::DeleteFromStart,
            Key::Control('k') => InputRequest::DeleteTillEnd,
            _ => return false,
        };
        self.input.handle(request);
        true
    }

    /// Scrolls to the editor's cursor, and puts the terminal's there.
    pub fn draw(&self, frame: &mut Frame, area: Rect, prompt: &str) {
        let prompt = Span::styled(prompt, theme::accent());
        let [before, line] =
            Layout::horizontal([Length(prompt.width() as u16), Fill(1)]).areas(area);
        let scroll = self.input.visual_scroll(usize::from(line.width).saturating_sub(1));
        frame.render_widget(prompt, before);
        frame.render_widget(Paragraph::new(&**self).scroll((0, scroll as u16)), line);
        let cursor = self.input.visual_cursor().saturating_sub(scroll);
        frame.set_cursor_position((line.x + cursor as u16, line.y));
    }
}
