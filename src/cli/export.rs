//! `guesswork export`: any source as a game, a sheet, an archive, a tree file, a drawing or a key.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::console::notice;
use super::file::FileOptions;
use super::source::{Holds, SQLITE_HEADER, Source};
use super::theme::ThemeChoice;
use super::{file, images, replace};
use crate::formats::drawing::Drawing;
use crate::formats::sheet;
use crate::formats::tree::{self, TreeFormat};
use crate::pages::file::{Bundle, Wrapping, document, title_of};
use crate::standalone::{MODULE, folder};
use crate::tree::Tree;
use crate::words::{Words, tr};
use crate::{engine, text};

const EXAMPLES: &str = "\
Examples:
  guesswork export birds.xlsx --to html -o birds.html     the whole game in one file
  guesswork export --to site -o public                    the same, for a static host
  guesswork export birds.xlsx --to key                    an identification key, to print
  guesswork export animals.txt --to svg -o animals.svg    a drawing of a tree file
  guesswork export big.txt --to text --depth 3            the top of a big tree
  guesswork export animals.txt --to qa -o animals.qa      another course's format
  guesswork export cut.txt --salvage --to qa -o new.txt   what is whole of a cut-off file
  guesswork export --to json -o backup.json               your store, lessons and all";

/// Past this many guesses a diagram is hard to read.
const MANY_GUESSES: usize = 250;
/// The most edges that Mermaid draws, unless its `maxEdges` is raised.
const MERMAID_EDGES: usize = 500;

/// Write a source as a game in one file, a sheet, a backup, a tree file, a drawing or an identification key
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// What to write
    #[arg(long, value_name = "FORMAT", value_parser = Format::parser())]
    to: Format,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The title of an html or site game [default: from the source's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Build a tree file's tree anew, to need the fewest questions on average
    #[arg(long)]
    rebuild: bool,
    /// Show at most N questions on any branch of a drawing or a key
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Keep what is whole of a tree file that is cut off or broken
    #[arg(long, requires = "file")]
    salvage: bool,
    #[command(flatten)]
    theme: ThemeChoice,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Format {
    Html,
    Site,
    Csv,
    Json,
    Tree(TreeFormat),
    Drawing(Style),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Style {
    Text,
    Dot,
    Mermaid,
    Svg,
    Key,
}

/// A tree, and the words that go round it.
struct Captioned {
    tree: Tree,
    words: &'static Words,
    title: Option<String>,
    credit: Option<String>,
}

impl Format {
    /// Every format, with its name and its line of help.
    fn all() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        let others = [
            (Self::Html, "html", "The whole game in one file, which needs no server"),
            (Self::Site, "site", "The same as a folder for a static host; it plays offline"),
            (Self::Csv, "csv", "A sheet with a column for each question"),
            (Self::Json, "json", "Everything in a store, lessons too; import restores it"),
            (Self::Drawing(Style::Text), "text", "An outline"),
            (Self::Drawing(Style::Svg), "svg", "A drawing"),
            (Self::Drawing(Style::Dot), "dot", "A graph for Graphviz"),
            (Self::Drawing(Style::Mermaid), "mermaid", "A flowchart for Mermaid"),
            (Self::Drawing(Style::Key), "key", "A numbered identification key"),
        ];
        let trees =
            TreeFormat::ALL.iter().map(|&tree| (Self::Tree(tree), tree.name(), tree.summary()));
        others.into_iter().chain(trees)
    }

    fn parser() -> impl TypedValueParser<Value = Self> {
        let names = Self::all().map(|(_, name, help)| PossibleValue::new(name).help(help));
        PossibleValuesParser::new(names).try_map(|given| {
            Self::all().find(|format| format.1 == given).map(|format| format.0).ok_or("unknown")
        })
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if let Some(message) = args.misuse() {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit();
    }
    args.guard_output()?;
    let text = match args.to {
        Format::Html => document(&args.bundle()?, MODULE, Wrapping::File),
        Format::Site => return args.write_site(),
        Format::Csv => {
            let knowledge = args.read()?.into_knowledge()?;
            return args.emit(|out| sheet::write(&knowledge, out));
        }
        Format::Json => {
            let archive = match (&args.source.file, &args.theme.theme) {
                (None, None) => args.source.database()?.archive()?,
                _ => args.source.language.archive(args.read()?)?,
            };
            return args.emit(|out| archive.write(out));
        }
        Format::Tree(format) => args.tree_file(&args.tree()?.tree, format)?,
        Format::Drawing(style) => args.draw(args.tree()?, style),
    };
    args.emit(|out| out.write_all(text.as_bytes()))
}

impl Args {
    fn misuse(&self) -> Option<&'static str> {
        let is_game = matches!(self.to, Format::Html | Format::Site);
        match self.to {
            Format::Site if self.output.as_ref().is_none_or(|out| out == Path::new("-")) => {
                Some("a site is a folder; name it with '-o FOLDER'")
            }
            Format::Html if self.output.is_none() && io::stdout().is_terminal() => {
                Some("a game is too long for a screen; name its file with '-o game.html'")
            }
            _ if self.title.is_some() && !is_game => Some("'--title' is for html and site"),
            _ if self.depth.is_some() && !matches!(self.to, Format::Drawing(_)) => Some(
                "'--depth' is for text, svg, dot, mermaid and key; other formats are written whole",
            ),
            Format::Csv | Format::Json if self.rebuild => {
                Some("'--rebuild' builds a tree, and csv and json hold a table")
            }
            _ => None,
        }
    }

    /// Refuses to write over the source, or over any store.
    fn guard_output(&self) -> anyhow::Result<()> {
        let Some(out) = self.output.as_ref().filter(|out| out.is_file()) else { return Ok(()) };
        let is_out = |file| same_file::is_same_file(file, out).unwrap_or(false);
        let mut start = [0; SQLITE_HEADER.len()];
        let is_store = File::open(out).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == SQLITE_HEADER;
        let out = out.display();
        ensure!(
            !self.source.file.iter().any(is_out),
            "{out} is the source, which is never written; give -o a new name"
        );
        ensure!(
            !is_store,
            "{out} is a database, which export never writes over; give -o a new name"
        );
        Ok(())
    }

    fn read(&self) -> anyhow::Result<Holds> {
        match self.theme.theme {
            Some(_) => Ok(Holds::Table(self.theme.cut(self.read_whole()?.into_knowledge()?)?)),
            None => self.read_whole(),
        }
    }

    fn read_whole(&self) -> anyhow::Result<Holds> {
        match &self.source.file {
            Some(path) if self.salvage => salvage(path, self.source.file_options).map(Holds::Tree),
            Some(path) if is_empty_tree_file(path) => Ok(Holds::Tree(Tree::default())),
            file => {
                let mut holds = self.source.holds()?;
                if matches!(self.to, Format::Html | Format::Site | Format::Json) {
                    images::add(file.as_deref(), &mut holds);
                }
                Ok(holds)
            }
        }
    }

    /// The source's games, with what a store has been taught.
    fn bundle(&self) -> anyhow::Result<Bundle> {
        let holds = self.read()?;
        let is_builtin = match (&holds, &self.source.file) {
            _ if self.theme.theme.is_some() => false,
            (Holds::Archive(archive), _) => archive.is_builtin,
            (_, None) => self.source.store.database()?.is_builtin()?,
            _ => false,
        };
        let tree = match &holds {
            Holds::Tree(tree) if !self.rebuild => Some(tree.clone()),
            _ => None,
        };
        let named = self.theme.theme.clone().or(self.stem().filter(|_| !is_builtin));
        let named = named.and_then(|name| title_of(&name));
        let given = self.title.as_deref().map(text::tidy).filter(|title| !title.is_empty());
        let knowledge = self.source.table(holds)?;
        let title = given.or(knowledge.guide().title.clone()).or(named);
        let mut bundle = Bundle::new(knowledge, tree, title);
        bundle.about.is_builtin = is_builtin;
        Ok(bundle)
    }

    fn write_site(&self) -> anyhow::Result<()> {
        let (bundle, out) = (self.bundle()?, self.output.clone().unwrap_or_default());
        let page = out.join("index.html");
        // Only an exported game has this element.
        let is_another =
            |page: Vec<u8>| !String::from_utf8_lossy(&page).contains("<script id=\"bundle\"");
        ensure!(
            !fs::read(&page).is_ok_and(is_another),
            "{} is not an exported game, so it was left alone; give -o a folder of its own",
            page.display()
        );
        fs::create_dir_all(&out)
            .with_context(|| format!("cannot make the folder {}", out.display()))?;
        folder::files(&bundle).into_iter().try_for_each(|(name, contents)| {
            let path = out.join(name);
            replace::write(&path, &contents)
                .with_context(|| format!("cannot write {}", path.display()))
        })
    }

    /// The source's own tree, or one built from its table.
    fn tree(&self) -> anyhow::Result<Captioned> {
        let holds = match self.read()? {
            Holds::Tree(tree) if !self.rebuild => {
                let words = Words::of(self.source.language.code.as_deref().unwrap_or("en"));
                return Ok(Captioned { tree, words, title: None, credit: None });
            }
            holds => holds,
        };
        if let Holds::Tree(old) = &holds {
            let (mean, worst) = (old.mean_depth(), old.max_depth());
            notice(format!(
                "The file's tree: {mean:.3} questions on average and {worst} at worst."
            ));
        }
        let knowledge = self.source.table(holds)?;
        let compiled = engine::compile(&knowledge)?;
        notice(format!("The built tree: {compiled}."));
        let (title, credit) = (knowledge.guide().title.clone(), knowledge.guide().credit.clone());
        Ok(Captioned { tree: compiled.tree, words: knowledge.words(), title, credit })
    }

    fn tree_file(&self, tree: &Tree, format: TreeFormat) -> anyhow::Result<String> {
        if tree.guesses().any(|(guess, _)| !guess.twins().is_empty()) {
            notice("A tree file has one name to a guess, so it asks for twins by name, in turn.");
        }
        let text = tree::write(tree, format)?;
        // On a screen, lines that end in CR alone would print over one another.
        let is_for_screen = self.output.is_none() && io::stdout().is_terminal();
        Ok(if is_for_screen { text.replace('\r', "\n") } else { text })
    }

    fn draw(&self, Captioned { tree, words, title, credit }: Captioned, style: Style) -> String {
        let is_diagram = matches!(style, Style::Dot | Style::Svg);
        if is_diagram && self.depth.is_none() && tree.leaves() > MANY_GUESSES {
            notice(format!("This drawing has {} guesses; --depth 5 draws its top.", tree.leaves()));
        }
        let drawing = Drawing::of(&tree).words(words).depth(self.depth.unwrap_or(usize::MAX));
        match style {
            Style::Text => drawing.outline(),
            Style::Dot => drawing.dot(),
            Style::Mermaid => {
                let chart = drawing.mermaid();
                let edges = chart.matches("-->").count();
                if edges > MERMAID_EDGES {
                    notice(format!(
                        "This flowchart has {edges} edges, and Mermaid draws at most {MERMAID_EDGES} unless its maxEdges is raised; --depth 7 stays within that."
                    ));
                }
                chart
            }
            Style::Svg => drawing.svg(),
            Style::Key => {
                drawing.noted_key(&title.unwrap_or_else(|| self.key_title(words)), &credit)
            }
        }
    }

    /// "Key to garden birds", for `garden-birds.csv`.
    fn key_title(&self, words: &Words) -> String {
        self.stem().map_or("Key to everyday things".to_owned(), |stem| {
            tr!(words, "key-title", name = stem.replace(['-', '_'], " "))
        })
    }

    /// The name of the source's file or store, without its ending.
    fn stem(&self) -> Option<String> {
        let path = self.source.file.as_ref().or(self.source.store.db.as_ref())?;
        Some(path.file_stem()?.to_string_lossy().into_owned())
    }

    fn emit(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        let buffered = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            write(&mut out).and_then(|()| out.flush())
        };
        match &self.output {
            Some(path) if path != Path::new("-") => replace::write_with(path, buffered)
                .with_context(|| format!("cannot write {}", path.display())),
            _ => Ok(buffered(&mut io::stdout().lock())?),
        }
    }
}

/// An empty file is `qgame`'s starting tree, unless its name says that it was meant as more.
fn is_empty_tree_file(path: &Path) -> bool {
    let is_named = |kind: &str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() == 0)
        && !["csv", "tsv", "xlsx", "ods", "json"].into_iter().any(is_named)
}

/// What is whole of a tree file, with notices of what was left out.
fn salvage(path: &Path, options: FileOptions) -> anyhow::Result<Tree> {
    let bytes = file::bytes(path)?;
    let name = path.display();
    let text = text::decode_cut(&bytes, options.encoding).with_context(|| name.to_string())?;
    let (file, fault) =
        tree::salvage(&text).with_context(|| format!("there is no tree to salvage in {name}"))?;
    let file = options.sides(file);
    let Some(fault) = fault else {
        notice(format!("{name} is a whole tree, so nothing was left out."));
        return Ok(file.tree);
    };
    notice(format!("{name}: {fault}"));
    notice(format!("Guesses salvaged: {}, which is every one before that.", file.tree.leaves()));
    if !text.ends_with(['\n', '\r']) {
        notice("Its last line has no ending, so the text on it may be cut short.");
    }
    Ok(file.tree)
}
