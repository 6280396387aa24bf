use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::knowledge::{Question, Thing};

const BIRDS: &str = include_str!("../../../examples/garden-birds.csv");

fn known(csv: &str) -> Knowledge {
    read(csv.as_bytes(), None).unwrap().knowledge
}

fn refusal(csv: &str, columns: &str) -> String {
    read(csv.as_bytes(), Some(columns)).unwrap_err().to_string()
}

fn questions(knowledge: &Knowledge) -> Vec<&str> {
    knowledge.questions().iter().map(|question| &*question.text).collect()
}

fn names(knowledge: &Knowledge) -> Vec<&str> {
    knowledge.things().iter().map(|thing| &*thing.name).collect()
}

fn shares(knowledge: &Knowledge, question: &str) -> Vec<Option<f32>> {
    names(knowledge).iter().map(|name| knowledge.share(name, question).unwrap()).collect()
}

fn written(knowledge: &Knowledge) -> String {
    let mut csv = Vec::new();
    write(knowledge, &mut csv).unwrap();
    String::from_utf8(csv).unwrap()
}

#[test]
fn the_garden_birds_have_these_questions() {
    let birds = known(BIRDS);
    let (hard, rest): (Vec<_>, Vec<_>) = birds.questions().iter().partition(|q| q.ease < 0.5);
    assert_eq!(hard.len(), 16);
    assert!(hard.iter().all(|question| question.text.starts_with("Is its family ")));
    let rest: Vec<_> = rest.iter().map(|question| &*question.text).collect();
    assert_eq!(rest, include_str!("garden-birds.questions.txt").lines().collect::<Vec<_>>());
    assert_eq!(birds.things()[0].guess(), "Is it a Robin?");
}

#[test]
fn a_plain_sheet_is_taken_as_it_stands() {
    let csv = "name,aliases,article,popularity,Is it red?,Legs?\n\
               total,sum; all,the,2.5,1,\n007,,,1,,\nan  owl,,,1,0.25,\n";
    let knowledge = known(csv);
    assert_eq!(names(&knowledge), ["total", "007", "an  owl"]);
    assert_eq!(shares(&knowledge, "Is it red?"), [Some(1.0), None, Some(0.25)]);
    assert_eq!(shares(&knowledge, "Legs?"), [None; 3]);
    assert_eq!(written(&knowledge), csv.replace("sum; all", "\"sum; all\""));
}

#[test]
fn formulas_stay_text() {
    let mut knowledge = Knowledge::new();
    knowledge.add_question(Question::new("=1+1")).unwrap();
    for name in ["=SUM(A1)", "'@home", "-1", "'tis"] {
        knowledge.add_thing(Thing { article: String::new(), ..Thing::new(name) }).unwrap();
    }
    let csv = written(&knowledge);
    assert_eq!(csv, "name,'=1+1?\n'=SUM(A1),\n''@home,\n'-1,\n'tis,\n");
    assert_eq!(known(&csv).things(), knowledge.things());
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let clean =
        "name,Weight (kg),Flies,Colour\nemú,36.5,no,brown\nowl,0.4,yes,brown\nswan,11,yes,white\n";
    let european = clean.replace(',', ";").replace('.', ",");
    let utf16: Vec<u8> =
        clean.replace(',', "\t").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = clean.chars().map(|c| c as u8).collect();
    let texts = [
        format!("sep=;\r\n{}", european.replace('\n', "\r\n")),
        format!("Birds, big and small;;;\n;;;\n{european};;;\n"),
        format!("\u{feff}My birds\n\n{clean}Total,47.9,,\n"),
        clean.replace('\n', "\r").replace(',', " , "),
        clean.replace("yes", "TRUE").replace("no", "N").replace("0.4", "400 g"),
        clean.replace("yes", "✓").replace("no", ""),
        clean.replacen("brown", "Brown.", 1).replace("36.5", "３６．５").replace("yes", "Yes."),
        clean.replace(" (kg)", "").replace("Colour\n", "Colour\n,kg,,\n"),
        format!("```csv\n{clean}```\n"),
    ];
    for bytes in texts.iter().map(String::as_bytes).chain([&utf16[..], &latin]) {
        let shown = String::from_utf8_lossy(bytes);
        assert_eq!(read(bytes, None).unwrap().knowledge, known(clean), "{shown}");
    }
}

#[test]
fn headers_are_worded_well_or_plainly() {
    for (header, question) in [
        ("milk", "Does it have milk?"),
        ("catsize", "Catsize: yes or no?"),
        ("hasTail", "Does it have a tail?"),
        ("is_mammal", "Is it a mammal?"),
        ("Can swim", "Can it swim?"),
        ("Flies", "Does it fly?"),
        ("Barks", "Does it bark?"),
        ("Stings", "Does it sting?"),
        ("Furs", "Furs: yes or no?"),
        ("Found in Europe", "Is it found in Europe?"),
        ("POISONOUS", "Is it poisonous?"),
        ("Wi-Fi", "Wi-Fi: yes or no?"),
        ("Kann fliegen", "Kann fliegen: yes or no?"),
    ] {
        assert_eq!(questions(&known(&format!("name,{header}\na,yes\nb,no\n"))), [question]);
    }
    let survey = known("Who?,How many pets?,Which hand?\nAda,0,left\nBo,3,right\n");
    assert_eq!(
        questions(&survey),
        ["How many pets? Is it more than 0?", "Which hand? Is it left?"]
    );
}

#[test]
fn numbered_columns_are_one_list_and_the_name_need_not_be_first() {
    let knowledge = known("id,Type1,Type2,Title\n1,fire,,ember\n2,Water,Fire,steam\n3,?,,blank\n");
    assert_eq!(names(&knowledge), ["ember", "steam", "blank"]);
    assert_eq!(
        questions(&knowledge),
        ["Does its type include fire?", "Does its type include Water?"]
    );
    assert_eq!(shares(&knowledge, "Does its type include fire?"), [Some(1.0), Some(1.0), None]);
    assert_eq!(shares(&knowledge, "Does its type include Water?"), [Some(0.0), Some(1.0), None]);
}

#[test]
fn a_near_miss_counts_less_than_a_far_one() {
    let csv = "name,span_cm\na,10\nb,30\nc,28-32\nd,31.5\ne,1 m\nf,N/A\n";
    let sheet = read(csv.as_bytes(), Some("[span_cm]\nask = Is it over {}\nunit = cm\nsteps = 30"));
    let expected = [Some(0.0), Some(0.25), Some(0.5), Some(0.875), Some(1.0), None];
    assert_eq!(shares(&sheet.unwrap().knowledge, "Is it over 30 cm?"), expected);
}

#[test]
fn an_ambiguous_decimal_mark_is_reported_and_can_be_set() {
    let csv = b"name;price\na;1.250\nb;4.750\n";
    let guessed = read(csv, None).unwrap();
    assert_eq!(questions(&guessed.knowledge), ["Is its price more than 3000?"]);
    assert!(guessed.problems[0].contains("set \"decimal = point\""), "{:?}", guessed.problems);
    let settled = read(csv, Some("[price]\ndecimal = point")).unwrap();
    assert_eq!(questions(&settled.knowledge), ["Is its price more than 3?"]);
}

#[test]
fn rows_with_one_name_are_all_kept() {
    let sheet = read(b"name,form,legs\nfrog,,4\nfrog,tadpole,0\nnewt,,4\nnewt,,4\n", None).unwrap();
    assert_eq!(names(&sheet.knowledge), ["frog", "frog (tadpole)", "newt", "newt (2)"]);
    assert_eq!(sheet.report[1], "Told rows with the same name apart by form: \"frog (tadpole)\"");
    assert_eq!(sheet.report[2], "Numbered rows with the same name: \"newt (2)\"");
}

#[test]
fn faults_are_named_with_their_place() {
    for (csv, start) in [
        ("", "the sheet is empty"),
        ("name,Is it?\n", "there are no rows"),
        ("some words\nand more\n", "a sheet needs a column of names"),
        ("name,Is it?\r\n\r\na,1\r\nb,1.5\r\n", "line 4, column \"Is it?\": \"1.5\" is not yes"),
        ("name,Is it?\na,1\n,0\n", "line 3, column \"name\": the name is empty"),
        ("name,Is it?\na,1\n\"b,0\nc,1\n", "line 3: a quote is not closed"),
        ("name,Is it?\na,1\nb, c,0\n", "line 3: there are 3 cells, but the header has 2"),
        ("name,A?,B?\na,1,1\nb,0", "line 3: the file ends in the middle of a row"),
        ("name,A?,A?\na,1,1\n", "column \"A? (2)\": \"A?\" is there already"),
    ] {
        let message = refusal(csv, "");
        assert!(message.starts_with(start), "{message}");
    }
    for (columns, end) in [
        ("\n[Wings]", "the sheet has no column \"Wings\"; rename or delete it"),
        ("[Crest]\nease = simple", "\"simple\" is not one of easy, medium, hard"),
        (
            "\n[Length]\nask = Is it long?",
            "the question for this kind of column needs a {} where the value goes",
        ),
    ] {
        assert_eq!(refusal(BIRDS, columns), format!("line 2 of the columns file: {end}"));
    }
}

#[test]
fn the_columns_file_says_what_is_done_and_changes_it() {
    let file = columns(BIRDS.as_bytes(), None).unwrap();
    assert_eq!(read(BIRDS.as_bytes(), Some(&file)).unwrap().knowledge, known(BIRDS));

    let edits = "[Bird]\nkind = skip\n[Latin name]\nkind = name\narticle = none\n\
                 [Eats]\nask = Does it like {}?\nask nuts = Does it crack nuts?\nease = 0.5\n";
    let edited = read(BIRDS.as_bytes(), Some(edits)).unwrap().knowledge;
    assert_eq!(edited.things()[0].guess(), "Is it Erithacus rubecula?");
    assert!(questions(&edited).ends_with(&[
        "Does it crack nuts?",
        "Does it like seeds?",
        "Does it like snails?",
        "Does it like worms?"
    ]));
    let rewritten = columns(BIRDS.as_bytes(), Some(edits)).unwrap();
    assert_eq!(read(BIRDS.as_bytes(), Some(&rewritten)).unwrap().knowledge, edited);
}

fn any_cell() -> impl Strategy<Value = String> {
    let cells = "(|x|yes|no|0|1|0[.,]5|-?[0-9]{1,4}|[0-9]e-?[0-9]{1,3}|1–3 cm|£2|red|a, b|N/A|\
                 min size|max size|sí|a_b|is_a|boy|na|1-2\\(-3\\)|red and blue|x/y|big 3 m long|\
                 legs|type1|Type 2|Is it\\?|name|article|popularity|themes|picture|\\PC{1,3})";
    proptest::string::string_regex(cells).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_is_written_and_read_again(rows in prop::collection::vec(prop::collection::vec(any_cell(), 4), 2..9)) {
        let csv: String = rows.iter().map(|row| row.join("\t") + "\n").collect();
        if let Ok(Sheet { knowledge, .. }) = read(csv.as_bytes(), None) {
            let again = known(&written(&knowledge));
            prop_assert_eq!(again.things(), knowledge.things());
            prop_assert_eq!(written(&again), written(&knowledge));
            let file = columns(csv.as_bytes(), None).unwrap();
            prop_assert_eq!(read(csv.as_bytes(), Some(&file)).unwrap().knowledge, knowledge);
        }
    }
}

#[test]
fn saving_the_columns_file_changes_no_question() {
    let csv = b"name,Does  it fly?,Is it {}?\nowl,1,0\ncat,0,1\n";
    let saved = super::columns(csv, None).unwrap();
    assert_eq!(read(csv, Some(&saved)).unwrap().knowledge, read(csv, None).unwrap().knowledge);
}

#[test]
fn a_long_article_survives_in_the_plain_form() {
    let csv = b"name,article,Is it sharp?\nscissors,a pair of,1\nball,a,0\n";
    let knowledge = read(csv, None).unwrap().knowledge;
    assert_eq!(knowledge.things()[0].guess(), "Is it a pair of scissors?");
    assert_eq!(knowledge.questions().len(), 1);
}

/// A sheet of one column beside the names, with its cells parted by bars.
fn column(header: &str, cells: &str) -> Sheet {
    let rows = cells.split('|').enumerate().map(|(row, cell)| format!("thing {row}\t{cell}\n"));
    let csv = format!("name\t{header}\n{}", rows.collect::<String>());
    let sheet = read(csv.as_bytes(), None).unwrap();
    let file = columns(csv.as_bytes(), None).unwrap();
    assert_eq!(read(csv.as_bytes(), Some(&file)).unwrap().knowledge, sheet.knowledge);
    sheet
}

#[test]
fn cells_mean_what_their_column_makes_them_mean() {
    for (header, cells, question, answers) in [
        ("Born", "428 BC|100 BC|1643|1912", "Born: after 1 BC?", "nnyy"),
        ("Size", "2|2|90|7 kg", "Is its size more than 50?", "nny?"),
        ("Fat", "0|0|0|9 g", "Fat: more than 0 g?", "nnny"),
        ("Population", "2.6m|1.4bn", "Is its population more than 1 billion?", "ny"),
        ("Speakers", "5 m|90 m", "Does it have more than 50 million speakers?", "ny"),
        ("Height", "5 m|90 m", "Is its height more than 50 m?", "ny"),
        ("Storage", "16 MB|16 MB|64 GB|64 GB|1 TB", "Is its storage more than 50,000 MB?", "nnyyy"),
        ("Colour", "red or white|red|blue and pink", "Does its colour include white?", "~nn"),
        ("Home", "Trinidad and Tobago|Cuba|Peru", "Is its home Trinidad and Tobago?", "ynn"),
        ("Continent", "NA|EU|AS|N/A", "Is its continent NA?", "ynn?"),
        ("Continent", "NA|Europe|Asia", "Is its continent Asia?", "?ny"),
        ("Leaves shape", "oval|round", "Leaves shape: oval?", "yn"),
        ("Gender", "F|M|F", "Is it female?", "yny"),
        ("Legs?", "2|4", "Legs? Is it more than 2?", "ny"),
    ] {
        let knowledge = column(header, cells).knowledge;
        assert!(questions(&knowledge).contains(&question), "{:?}", questions(&knowledge));
        let letter = |share: Option<f32>| match share {
            None => '?',
            Some(0.5) => '~',
            Some(share) if share > 0.5 => 'y',
            Some(_) => 'n',
        };
        let found: String = shares(&knowledge, question).into_iter().map(letter).collect();
        assert_eq!(found, answers, "{cells}");
    }
}

#[test]
fn rows_with_only_a_name_are_reported() {
    let csv = "name,Flies,Fur\nBIRDS,,\nowl,yes,no\ncat,no,yes\nSource: me,,\n";
    let sheet = read(csv.as_bytes(), None).unwrap();
    assert_eq!(names(&sheet.knowledge), ["BIRDS", "owl", "cat"]);
    assert_eq!(sheet.report[3], "Left out as remarks or totals: \"Source: me\"");
    assert_eq!(sheet.report[4], "Kept as things, though they have only a name: \"BIRDS\"");
    assert_eq!(names(&known(&csv.replace("Flies", "Flies?"))).len(), 4);
}
