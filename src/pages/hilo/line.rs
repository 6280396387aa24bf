//! The number line: the whole range above, and what is left of it magnified below.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use crate::pages::parts::grouped;
use crate::words::{Words, tr};

const WIDTH: f64 = 1000.0;
/// The least width of a stretch, so that one number in a billion still shows.
const SLIVER: f64 = 4.0;
/// Up to this many numbers are drawn as a tile each.
const TILES: u64 = 40;
/// Numbers above this need smaller type.
pub(super) const VAST: u64 = 9_999_999;

/// A number as the assignment writes it, or in groups of three once it is too long to take in.
pub(super) fn figure(words: &Words, number: u64) -> String {
    if number < 10_000 { number.to_string() } else { grouped(words, number) }
}

/// `left` holds the numbers still possible, in rising order. `guess` is marked among them.
pub(super) fn line(
    words: &Words,
    max: u64,
    left: &[RangeInclusive<u64>],
    guess: Option<u64>,
) -> Markup {
    let (Some(first), Some(last)) = (left.first(), left.last()) else { return html! {} };
    let (whole, span) = (1..=max, *first.start()..=*last.end());
    let count: u64 = left.iter().map(size).sum();
    let (x, width) = place(&span, &whole);
    let stretch = |class: &str, part: &RangeInclusive<u64>, of, y: u8, height: u8| {
        let (x, width) = place(part, of);
        html! { rect.(class) x=(x) y=(y) width=(width) height=(height) {} }
    };
    html! {
        div.numbers.vast[max > VAST] {
            p.ends aria-hidden="true" { span { "1" } span { (figure(words, max)) } }
            svg viewBox="0 0 1000 84" preserveAspectRatio="none" aria-hidden="true" {
                (stretch("track", &whole, &whole, 0, 10))
                path.beam d={ "M" (x) " 10h" (width) "L1000 52H0Z" } {}
                (stretch("track", &span, &span, 52, 32))
                @for run in left {
                    (stretch("left shrinks", run, &whole, 0, 10))
                    @if size(&span) > TILES { (stretch("left", run, &span, 52, 32)) } @else {
                        @for number in run.clone() { (stretch("left tile", &(number..=number), &span, 52, 32)) }
                    }
                }
                @if let Some(guess) = guess { (stretch("mark", &(guess..=guess), &span, 52, 32)) }
            }
            p.ends.near {
                b { span.unseen { (tr!(words, "hilo-from")) " " } (figure(words, *span.start())) }
                b.last { span.unseen { " " (tr!(words, "hilo-to")) " " } (figure(words, *span.end())) }
                span { " " (tr!(words, "hilo-left", count = count.min(u32::MAX.into()), figure = grouped(words, count))) }
            }
        }
    }
}

fn size(range: &RangeInclusive<u64>) -> u64 {
    range.end() - range.start() + 1
}

/// Where a part of a range starts on the line, and how wide it is.
fn place(part: &RangeInclusive<u64>, of: &RangeInclusive<u64>) -> (f32, f32) {
    let scale = WIDTH / size(of) as f64;
    let width = (size(part) as f64 * scale).max(SLIVER);
    (((part.start() - of.start()) as f64 * scale).min(WIDTH - width) as f32, width as f32)
}
