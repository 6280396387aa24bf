//! What people would say of a broad question, where a pack says nothing.

use super::syntax::Unsaid;
use crate::knowledge::{Groups, Profile, Row, Share};

/// The forecast is this part of the share among things like it, since saying nothing leans to no.
const SCALE: f32 = 0.4;
/// A cell that is written as no more than this says that there is some yes, without saying how
/// much, so the forecast is added to it.
const SOME: f32 = 0.25;
/// No forecast leans to yes, so none makes twins of things that were written apart.
const MOST: f32 = 0.45;

/// Fills in the forecasts, which the rows hold as noes until now.
pub(super) fn forecast(rows: &mut [Row], unsaid: &[Unsaid]) {
    let broad: Vec<_> = (0..unsaid.len()).filter(|&at| unsaid[at] == Unsaid::Forecast).collect();
    if broad.is_empty() || rows.is_empty() {
        return;
    }
    let yeses: Vec<_> = rows.iter().map(Row::yeses).collect();
    let profiles: Vec<_> = yeses.iter().cloned().map(Profile::of_yeses).collect();
    let groups = Groups::new(&profiles, &vec![0.0; unsaid.len()], |thing, sums, weights| {
        yeses[thing].iter().for_each(|&(at, share)| sums[at as usize] += share);
        weights.iter_mut().for_each(|weight| *weight += 1.0);
    });
    for (row, profile) in rows.iter_mut().zip(&profiles) {
        let around = groups.around(profile);
        for &question in &broad {
            let is_open =
                |cell: &Share| cell.is_forecast() || (*cell != Share::NO && cell.value() <= SOME);
            if let Some(cell) = row.get(question).filter(is_open) {
                let nearby: f32 =
                    around.iter().map(|(group, weight)| group[question] * weight).sum();
                let mark = if cell.is_forecast() { Share::forecast } else { Share::new };
                row.set(question, Some(mark((cell.value() + SCALE * nearby).min(MOST))));
            }
        }
    }
}
