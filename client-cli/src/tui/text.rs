//! Fitting text to the screen, and the bars and boxes that every screen has.

use crate::theme;
use ratatui::prelude::{Constraint, Frame, Line, Rect, Span, Style};
use ratatui::widgets::{Block, BorderType, Clear, Padding};
use std::fmt::Display;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks `text` at spaces, and within a word that is too long. Later lines begin with `indent`.
pub(super) fn wrap(text: &str, width: u16, indent: &str) -> Vec<String> {
    let width = usize::from(width).max(indent.width() + 2);
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut break_line = |line: &mut String| lines.push(std::mem::replace(line, indent.into()));
    for word in text.split_inclusive(' ') {
        if line.width() + word.trim_end().width() > width && !line.trim().is_empty() {
            break_line(&mut line);
        }
        for character in word.chars() {
            if character != ' ' && line.width() + character.width().unwrap_or(0) > width {
                break_line(&mut line);
            }
            line.push(character);
        }
    }
    lines.push(line);
    lines
}

/// `text` cut or padded to just `width` columns.
pub(super) fn fit(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if fitted.width() > width {
        while fitted.width() >= width && fitted.pop().is_some() {}
        fitted.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}

pub(super) fn draw_lines(frame: &mut Frame, area: Rect, lines: Vec<Line>) {
    frame.render_widget(ratatui::text::Text::from(lines), area);
}

pub(super) fn draw_wrapped(frame: &mut Frame, area: Rect, text: &str, style: Style) {
    let lines = wrap(text, area.width, "").into_iter().map(|line| Line::styled(line, style));
    draw_lines(frame, area, lines.collect());
}

pub(super) fn draw_title(frame: &mut Frame, area: Rect, left: &str, right: &str) {
    let room = usize::from(area.width).saturating_sub(right.width() + 2);
    frame.render_widget(Line::styled(format!(" {}{right} ", fit(left, room)), theme::bar()), area);
}

/// A row of keys with what they do. If it is too long, the last two stay: help, and the way out.
pub(super) fn draw_keys(frame: &mut Frame, area: Rect, keys: Vec<(impl Display, String)>) {
    let pair = |(key, action)| {
        [Span::styled(format!(" {key}"), theme::accent()), Span::raw(format!(" {action} "))]
    };
    let mut pairs: Vec<_> = keys.into_iter().map(pair).collect();
    while pairs.len() > 2
        && pairs.iter().flatten().map(Span::width).sum::<usize>() > usize::from(area.width) + 1
    {
        pairs.remove(pairs.len() - 3);
    }
    frame.render_widget(Line::from_iter(pairs.into_iter().flatten()), area);
}

/// Draws a box in the middle of `area` for content of this size, and gives its inside.
pub(super) fn draw_box(
    frame: &mut Frame,
    area: Rect,
    title: &str,
    (width, height): (u16, u16),
) -> Rect {
    let outside = area.centered(Constraint::Length(width + 4), Constraint::Length(height + 2));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(Span::styled(format!(" {title} "), theme::accent()))
        .padding(Padding::horizontal(1));
    let inside = block.inner(outside);
    frame.render_widget(Clear, outside);
    frame.render_widget(block, outside);
    inside
}

#[cfg(test)]
mod tests {
    use super::{fit, wrap};

    #[test]
    fn text_is_measured_in_columns() {
        assert_eq!(wrap("one two abcdefghij", 7, " "), ["one two ", " abcdef", " ghij"]);
        assert_eq!(wrap("日本語", 4, ""), ["日本", "語"]);
        assert_eq!([fit("日本語", 4), fit("ab", 3), fit("abc", 3)], ["日… ", "ab ", "abc"]);
    }
}
