//! Sheets: a row for each thing, and columns that become questions.
//!
//! ```
//! use guesswork::formats::sheet;
//!
//! let csv = "animal,legs,lays eggs\nhen,2,yes\ncow,4,no\n";
//! let sheet = sheet::read(csv.as_bytes(), None)?;
//! let questions: Vec<_> = sheet.knowledge.questions().iter().map(|q| &q.text).collect();
//! assert_eq!(questions, ["Does it have more than 2 legs?", "Does it lay eggs?"]);
//! # Ok::<(), sheet::SheetError>(())
//! ```

// `survey` runs the steps below in their order, and `build` makes knowledge of the outcome.

// Bytes become a grid of text with a header, which is scanned into a table of columns.
mod grid;
mod header;
mod records;
mod scan;
mod table;
mod turn;
#[cfg(feature = "workbooks")]
mod workbook;

// What cells and words mean.
mod cell;
mod detect;
mod items;
mod language;
mod lexicon;
mod notation;
mod number;
mod spans;

// Each column gets a reading, where the columns file gives it none.
mod columns_file;
mod families;
mod infer;
mod kind;
mod measure;
mod names;
mod notes;
mod reading;
mod steps;
mod survey;

// Headers are worded as questions.
mod english;
mod grammar;
mod label;
mod phrase;
mod wording;

// The questions, the things, their answers and their characters.
mod ask;
mod build;
mod characters;
mod namesakes;
mod subject;
mod things;

// What goes back out.
mod columns_text;
mod error;
mod report;
mod write;

#[cfg(test)]
mod tests;

pub use error::SheetError;
pub use write::write;

use self::columns_file::ColumnsFile;
use self::survey::Survey;
use crate::knowledge::Knowledge;
use crate::text;

/// A sheet that has been read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sheet {
    /// Its things, questions and answers.
    pub knowledge: Knowledge,
    /// The code of its language, such as "en" or "es"; "und" if it is only known not to be English.
    pub language: String,
    /// Short lines that say what was made of the columns, and which rows were renamed.
    pub report: Vec<String>,
    /// The lines of the report about readings that could have gone another way.
    pub judgements: Vec<String>,
    /// Faults that do not stop play: cells that could not be read, and ambiguous numbers.
    pub problems: Vec<String>,
    /// Every wording that its columns have had, with `{}` for a value.
    pub(crate) frames: Vec<String>,
}

/// What overrules both a sheet's content and its columns file.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct SheetOptions {
    /// The name of the text's encoding, such as "windows-1250".
    pub encoding: Option<String>,
    /// The code of the language to word the questions in, such as "es".
    pub language: Option<String>,
}

/// Reads CSV, TSV or, with the `workbooks` feature, xlsx or ods, telling them apart by content.
///
/// `columns` is the text of the sheet's columns file, if it has one: see [`columns`].
pub fn read(bytes: &[u8], columns: Option<&str>) -> Result<Sheet, SheetError> {
    read_with(bytes, columns, &SheetOptions::default())
}

/// As [`read`], in a given encoding or language.
///
/// ```
/// use guesswork::formats::sheet::{self, SheetOptions};
///
/// let mut options = SheetOptions::default();
/// options.language = Some("es".to_owned());
/// let sheet = sheet::read_with(b"animal,nada\npez,1\ngato,0\n", None, &options)?;
/// assert_eq!(sheet.knowledge.questions()[0].text, "¿Nada?");
/// # Ok::<(), sheet::SheetError>(())
/// ```
pub fn read_with(
    bytes: &[u8],
    columns: Option<&str>,
    options: &SheetOptions,
) -> Result<Sheet, SheetError> {
    let file = columns_file(columns, options)?;
    let survey = Survey::of(bytes, &file)?;
    let frames = survey.frames(&file);
    let Survey { grid, mut table, readings, things, language, mut report, settings } = survey;
    let mut knowledge =
        build::knowledge(&mut table, &readings, things, &grid, &settings, &mut report)?;
    knowledge.set_language(&language).map_err(|error| SheetError::new(error.to_string()))?;
    report.lines.append(&mut table.notes);
    let report::Report { lines, judgements, problems } = report;
    Ok(Sheet { knowledge, language, report: lines, judgements, problems, frames })
}

/// How a sheet is read, as the text of a columns file to edit and give to [`read`].
///
/// What the `existing` columns file sets is kept.
pub fn columns(bytes: &[u8], existing: Option<&str>) -> Result<String, SheetError> {
    describe(bytes, existing, &SheetOptions::default()).map(|(text, _)| text)
}

/// As [`columns`], with the judgements that it took.
pub(crate) fn describe(
    bytes: &[u8],
    existing: Option<&str>,
    options: &SheetOptions,
) -> Result<(String, Vec<String>), SheetError> {
    let survey = Survey::of(bytes, &columns_file(existing, options)?)?;
    let text = columns_text::write(&survey.settings, &survey.table.columns, &survey.readings);
    Ok((text, survey.report.judgements))
}

fn columns_file(source: Option<&str>, options: &SheetOptions) -> Result<ColumnsFile, SheetError> {
    let mut file = ColumnsFile::parse(source.unwrap_or_default())?;
    if let Some(name) = &options.encoding {
        file.settings.encoding = Some(text::encoding(name).map_err(SheetError::new)?);
    }
    if let Some(tag) = &options.language {
        file.settings.language = Some(text::language_code(tag).map_err(SheetError::new)?);
    }
    Ok(file)
}
