//! The main figures as bars, in SVG.

use crate::figures::{Figure, Figures, rounded};
use crate::servers::Kind;

const PANELS: [Figure; 4] =
    [Figure::MoveCpu, Figure::DeliveryCpu, Figure::LatencyTail, Figure::ConnectionMemory];
const COLUMNS: usize = 2;
const PANEL_WIDTH: usize = 400;
const LINE: usize = 24;
const MARGIN: usize = 16;
const NAME_WIDTH: f64 = 100.0;
const LONGEST_BAR: f64 = 220.0;

pub fn svg(figures: &Figures) -> String {
    let measured = figures.measured();
    let panels: Vec<_> = PANELS.into_iter().filter(|figure| measured.contains(figure)).collect();
    let panel_height = (figures.servers().len() + 1) * LINE + MARGIN;
    let width = COLUMNS * PANEL_WIDTH;
    let height = panels.len().div_ceil(COLUMNS) * panel_height + MARGIN;
    let mut lines = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="#1f2328" role="img">"##
        ),
        "<title>What each server costs. Shorter bars are better.</title>".to_owned(),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
    ];
    for (index, figure) in panels.into_iter().enumerate() {
        let x = index % COLUMNS * PANEL_WIDTH + MARGIN;
        let y = index / COLUMNS * panel_height + MARGIN;
        lines.push(format!(r#"<g transform="translate({x} {y})">{}</g>"#, panel(figures, figure)));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn panel(figures: &Figures, figure: Figure) -> String {
    let median = |kind| Some((kind, figures.median(figure, kind)?));
    let bars: Vec<(Kind, f64)> = figures.servers().into_iter().filter_map(median).collect();
    let largest = bars.iter().map(|&(_, value)| value).fold(f64::MIN_POSITIVE, f64::max);
    let mut lines = vec![format!(r#"<text y="13" font-weight="bold">{}</text>"#, figure.name())];
    for (line, (kind, value)) in (1..).zip(bars) {
        let (y, length) = (line * LINE, value.max(0.0) / largest * LONGEST_BAR);
        let colour = match kind {
            Kind::Tauler => "#1a7f5a",
            Kind::Baseline => "#8cc5ae",
            Kind::Floor => "#c4c9cf",
            Kind::Colyseus | Kind::Boardgame => "#6e7781",
        };
        let (name, end, value) = (kind.name(), NAME_WIDTH + length, rounded(value));
        lines.push(format!(
            r#"<text y="{y}" dy="13">{name}</text><rect x="{NAME_WIDTH}" y="{y}" width="{length:.1}" height="17" fill="{colour}"/><text x="{end:.1}" dx="6" y="{y}" dy="13">{value}</text>"#
        ));
    }
    lines.join("\n")
}
