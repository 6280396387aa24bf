//! What the owner of a sheet is told about its reading.

#[derive(Clone, Default)]
pub(super) struct Report {
    /// What was made of the sheet, judgements included.
    pub lines: Vec<String>,
    /// The readings that could have gone another way.
    pub judgements: Vec<String>,
    /// Faults that do not stop play.
    pub problems: Vec<String>,
}

impl Report {
    pub fn say(&mut self, line: String) {
        self.lines.push(line);
    }

    /// Says which reading was taken, and the setting that takes another.
    pub fn judge(&mut self, taken: impl std::fmt::Display, setting: &str) {
        self.say_always(format!("{taken} (if wrong, set {setting} in the columns file)"));
    }

    /// Says a line that every command repeats.
    pub fn say_always(&mut self, line: String) {
        self.judgements.push(line.clone());
        self.say(line);
    }
}
