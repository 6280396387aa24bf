//! `guesswork columns`: how a sheet is read, as a file to edit.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::classic::load;
use super::console::{notice, say};
use super::file::FileOptions;
use super::{file, images, replace};
use crate::formats::sheet;
use crate::formats::tree::TreeFormat;
use crate::text;

const EXAMPLES: &str = "\
Every command uses the file when it lies beside the sheet, named like birds.xlsx.columns.txt. Saving again keeps your settings and adds any new columns.

Examples:
  guesswork columns birds.xlsx           show how each column is read
  guesswork columns birds.xlsx --save    put that beside the sheet, to edit";

/// Show how a sheet's columns become questions, as a file to edit
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A sheet: CSV, TSV, xlsx or ods
    file: PathBuf,
    /// Write it beside the sheet, where every command uses it
    #[arg(long, conflicts_with = "output")]
    save: bool,
    /// Write it to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Read the sheet's text in this encoding, such as windows-1250, instead of the likeliest
    #[arg(long, value_name = "NAME", value_parser = text::encoding)]
    encoding: Option<&'static text::Encoding>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let (bytes, existing) = (file::bytes(&args.file)?, beside(&args.file)?);
    ensure!(
        !load::is_tree(&bytes),
        "{} is a tree, and only a sheet has columns",
        args.file.display()
    );
    let (columns, judgements) =
        sheet::describe(&bytes, existing.as_deref(), &options(args.encoding))
            .map_err(|error| explain(&args.file, existing.is_some(), &error))?;
    judgements.iter().for_each(notice);
    let home = path_beside(&args.file);
    let Some(output) = args.output.or(args.save.then(|| home.clone())) else {
        say(columns.trim_end())?;
        notice(format!("To edit this, add --save, which writes it to {}.", home.display()));
        return Ok(());
    };
    let is_output = |path: &Path| {
        path.canonicalize().is_ok_and(|path| output.canonicalize().is_ok_and(|out| out == path))
    };
    ensure!(!is_output(&args.file), "{} is the sheet itself; use --save", output.display());
    replace::write(&output, columns.as_bytes())
        .with_context(|| format!("cannot write {}", output.display()))?;
    notice(if is_output(&home) {
        format!("Wrote {}. Every command now reads the sheet as it says.", output.display())
    } else {
        format!("Wrote {}. To have it used, name it {}.", output.display(), home.display())
    });
    Ok(())
}

/// Reads a sheet as the columns file beside it says, if there is one.
pub(super) fn read_sheet(
    path: &Path,
    bytes: &[u8],
    given: FileOptions,
    language: Option<String>,
) -> anyhow::Result<sheet::Sheet> {
    let options = sheet::SheetOptions { language, ..options(given.encoding) };
    let columns = beside(path)?;
    let mut sheet = sheet::read_with(bytes, columns.as_deref(), &options)
        .map_err(|error| explain(path, columns.is_some(), &error))?;
    sheet.problems.extend(images::problems(path, &sheet.knowledge));
    if columns.is_some() {
        sheet.report.insert(0, format!("Following {}", path_beside(path).display()));
    }
    Ok(sheet)
}

fn path_beside(sheet: &Path) -> PathBuf {
    sheet.with_added_extension("columns.txt")
}

/// The text of the sheet's columns file.
fn beside(sheet: &Path) -> anyhow::Result<Option<String>> {
    let path = path_beside(sheet);
    let bytes = if path.is_file() { file::bytes_if_any(&path)? } else { None };
    let decode = |bytes: Vec<u8>| text::decode(&bytes).map(|text| text.into_owned());
    bytes.map(decode).transpose().with_context(|| path.display().to_string())
}

fn options(encoding: Option<&'static text::Encoding>) -> sheet::SheetOptions {
    sheet::SheetOptions { encoding: encoding.map(|it| it.name().to_owned()), language: None }
}

/// An error with the files that it may be in.
fn explain(sheet: &Path, has_columns: bool, error: &sheet::SheetError) -> anyhow::Error {
    let name = sheet.display();
    if error.is_no_table() {
        let formats = TreeFormat::names();
        anyhow!("{name}: {error}\nIt is neither a table nor a tree in a known format ({formats}).")
    } else if has_columns {
        anyhow!("{name}, with {}: {error}", path_beside(sheet).display())
    } else {
        anyhow!("{name}: {error}")
    }
}
