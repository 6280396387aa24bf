//! The `--theme` flag.

use crate::knowledge::{Knowledge, Theme};

#[derive(Debug, Clone, Default, clap::Args)]
pub(crate) struct ThemeChoice {
    /// Keep to one theme's things, such as animals, people or kids
    #[arg(long, value_name = "NAME")]
    pub theme: Option<String>,
}

impl ThemeChoice {
    pub fn find(&self, knowledge: &Knowledge) -> anyhow::Result<Option<Theme>> {
        Ok(self.theme.as_deref().map(|name| knowledge.theme(name)).transpose()?)
    }

    /// The theme's things and questions alone, or with no theme all of them.
    pub fn cut(&self, knowledge: Knowledge) -> anyhow::Result<Knowledge> {
        Ok(match self.find(&knowledge)? {
            Some(theme) => knowledge.only(theme)?,
            None => knowledge,
        })
    }
}
