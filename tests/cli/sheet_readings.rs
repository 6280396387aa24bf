//! Kinds of sheet that are easy to misread, each with its right reading.

use std::fs;

use guesswork::formats::sheet::{self, Sheet, SheetOptions};

use crate::support::repo;

/// Reads a sheet, which saving its columns file must not change.
fn read(bytes: &[u8], columns: &str) -> Sheet {
    let sheet = sheet::read(bytes, Some(columns)).unwrap();
    let saved = sheet::columns(bytes, Some(columns)).unwrap();
    assert_eq!(sheet::read(bytes, Some(&saved)).unwrap().knowledge, sheet.knowledge, "{saved}");
    sheet
}

fn fixture(name: &str, columns: &str) -> Sheet {
    read(&fs::read(repo("tests/fixtures/sheets").join(name)).unwrap(), columns)
}

fn questions(sheet: &Sheet) -> Vec<&str> {
    sheet.knowledge.questions().iter().map(|question| &*question.text).collect()
}

fn guesses(sheet: &Sheet) -> Vec<String> {
    sheet.knowledge.things().iter().map(|thing| thing.phrase()).collect()
}

/// A letter for each thing: y or n, ~ for in between, and ? for unknown.
fn answers(sheet: &Sheet, question: &str) -> String {
    assert!(questions(sheet).contains(&question), "{question} is not in {:?}", questions(sheet));
    let things = sheet.knowledge.things().iter();
    let shares = things.map(|thing| sheet.knowledge.share(&thing.name, question).unwrap());
    let letter = |share| match share {
        ..=0.25 => 'n',
        0.75.. => 'y',
        _ => '~',
    };
    shares.map(|share: Option<f32>| share.map_or('?', letter)).collect()
}

#[test]
fn each_sheet_asks_what_its_owner_would() {
    for (file, question, wanted) in [
        ("bad-grammar.csv", "Did it live in Peru?", "ynynnn"),
        ("bad-grammar.csv", "Is it mortal?", "nyynyn"),
        ("bad-grammar.csv", "Is it a giant?", "ynnnnn"),
        ("bad-grammar.csv", "Is it Red?", "n?y?ny"),
        ("class.csv", "Is it a boy?", "nynynyny"),
        ("class.csv", "Is its pet a dog?", "nynnynny"),
        ("cover.xlsx", "Is its length more than 50 cm?", "nnnyynyy"),
        ("durations.ods", "Is its length more than 4 min?", "nnnnyyyy"),
        ("fallback-wording.csv", "Is it a pirate?", "ynynyn"),
        ("fallback-wording.csv", "Does it have pale skin?", "ynnyny"),
        ("fallback-wording.csv", "Is its width more than 25?", "nyynyn"),
        ("flora-ranges.csv", "Is its width more than 8 mm?", "~~~y"),
        ("flora-ranges.csv", "Is its stem more than 50 cm?", "~n~n"),
        ("flora-ranges.csv", "Is its length more than 50 mm?", "y~ny"),
        ("foreign-yes-no.csv", "¿Es pirata?", "ynynyn"),
        ("list-slash-codes.csv", "Does its host include F?", "nyynyy"),
        ("list-splitting.csv", "Do its colors include Red?", "ynynyn"),
        ("list-splitting.csv", "Do its colors include Green?", "ynnnnn"),
        ("min-max.csv", "Is its lifespan more than 11?", "ny~y~n"),
        ("name-last.csv", "Do its colours include white?", "nnynny"),
        ("no-header.csv", "Column 2: more than 30?", "yynnyn"),
        ("none-words.csv", "¿Color barba: negro?", "nynnyn"),
        ("none-words.csv", "¿Color capa: rojo?", "y?n?yn"),
        ("number-with-text.csv", "Is its period Late Cretaceous?", "nyynnnynnynn"),
        ("numbered-headers.csv", "Does it have fur?", "ynynny"),
        ("ordinal-columns.csv", "Does its coat color include Black?", "nyynyn"),
        ("question-row.csv", "Does it live in the sea?", "yynny"),
        ("raw-underscores.csv", "Is its team Night Watch?", "ynynnn"),
        ("repeated-rows.csv", "Is its diet meat?", "ynny"),
        ("spanish.csv", "¿Vuela?", "nyy~"),
        ("spanish.csv", "¿Color: negro?", "ynyn"),
        ("things-in-columns.csv", "Is it evergreen?", "nnyy"),
        ("tiny-numbers.csv", "Is its length more than 0.0002 mm?", "nnyyn"),
        ("unit-in-format.xlsx", "Is its weight more than 1 kg?", "nnnyynyy"),
        ("unit-in-header.csv", "Is its length more than 10 m?", "nnyyny"),
        ("unit-in-header.csv", "Is its mass more than 50 × 10^21 kg?", "nnyyny"),
        ("unit-in-header.csv", "Is its density more than 3000 kg/m^3?", "ynnnyy"),
    ] {
        assert_eq!(answers(&fixture(file, ""), question), wanted, "{file}: {question}");
    }
}

#[test]
fn headers_become_sentences() {
    for (header, question) in [
        ("is_wizard", "Is it a wizard?"),
        ("is_from_north", "Is it from the north?"),
        ("wears_hat", "Does it wear a hat?"),
        ("Speaks French", "Does it speak French?"),
        ("Wooden Leg", "Does it have a wooden leg?"),
        ("Live in Water", "Does it live in water?"),
        ("Lived in caves", "Did it live in caves?"),
        ("caramel", "Does it contain caramel?"),
        ("3 - tail", "Does it have a tail?"),
    ] {
        let csv = format!("name,{header}\na,yes\nb,no\n");
        assert_eq!(questions(&read(csv.as_bytes(), "")), [question]);
    }
    let sheet = read("Tier;Farbe\nHund;schwarz und braun\nEnte;weiß\nFrosch;grün".as_bytes(), "");
    assert_eq!(answers(&sheet, "Farbe: braun?"), "ynn");
}

#[test]
fn what_tells_nothing_is_not_asked() {
    assert_eq!(questions(&fixture("id-asked.csv", "")), ["Is its diet meat?"]);
    for (file, word) in [
        ("bad-grammar.csv", "Various"),
        ("class.csv", "irthday"),
        ("lowercase-people.csv", "surname"),
        ("none-words.csv", "ninguno"),
    ] {
        assert!(!questions(&fixture(file, "")).concat().contains(word), "{file}");
    }
}

#[test]
fn things_are_guessed_by_their_proper_names() {
    for (file, guess) in [
        ("lowercase-people.csv", "marchetti"),
        ("name-last.csv", "Robin"),
        ("raw-underscores.csv", "sir bramble"),
        ("spanish.csv", "rana"),
    ] {
        assert!(guesses(&fixture(file, "")).iter().any(|it| it == guess), "{file}");
    }
}

#[test]
fn a_judgement_names_the_setting_that_overrules_it() {
    for (file, setting, judged, overruled) in [
        ("no-header.csv", "header = yes", 6, 5),
        ("things-in-columns.csv", "things = rows", 4, 5),
        ("repeated-rows.csv", "repeats = things", 4, 8),
    ] {
        let (taken, set) = (fixture(file, ""), fixture(file, setting));
        assert!(taken.judgements[0].contains(setting), "{:?}", taken.judgements);
        assert_eq!((guesses(&taken).len(), guesses(&set).len()), (judged, overruled), "{file}");
        assert_eq!(set.judgements, [""; 0]);
    }
    assert_eq!(guesses(&fixture("cover.xlsx", "worksheet = Read me")), ["Class", "Updated"]);
    // A columns file for the sheet as it stands still means what it did.
    assert_eq!(guesses(&fixture("no-header.csv", "[41]\nease = hard")).len(), 5);
}

#[test]
fn ordinary_sheets_need_no_judgement() {
    for csv in [
        "Country,2019,2020\nPeru,1901,1950\nChad,12,17\n",
        "Runner,100m,200m\nAda,11,23\nBo,12,25\n",
        "Who,hat,scarf\nAda,hat,\nBo,,scarf\nCy,hat,scarf\n",
        "Character,Flies,Swims,Digs\nAda,yes,no,no\nBo,no,yes,no\nCy,no,no,yes\nTotal,1,1,1\n",
    ] {
        assert_eq!(read(csv.as_bytes(), "").judgements, [""; 0], "{csv}");
    }
}

#[test]
fn specimens_that_differ_give_shares() {
    let sheet = read(b"name,spotted\nnewt,yes\nnewt,no\ntoad,no\ntoad,no\n", "repeats = specimens");
    assert_eq!(answers(&sheet, "Is it spotted?"), "~n");
    assert_eq!(sheet.knowledge.share("newt (2)", "Is it spotted?"), Ok(Some(0.5)));
}

#[test]
fn rank_one_is_the_likeliest() {
    let popularity = |sheet: &Sheet| -> Vec<_> {
        sheet.knowledge.things().iter().map(|thing| thing.popularity).collect()
    };
    assert!(popularity(&fixture("popularity-rank.csv", "")).is_sorted_by(|a, b| a > b));
    let counts = fixture("popularity-rank.csv", "[popularity]\nkind = popularity");
    assert_eq!(popularity(&counts), [1.0, 2.0, 3.0, 77.0, 190.0]);
    let gap = fixture("popularity-refused.csv", "");
    assert_eq!(gap.problems, ["column \"popularity\": took \"unranked\" as unknown"]);
}

#[test]
fn formulas_without_values_are_reported() {
    assert!(fixture("unsaved-formulas.xlsx", "").problems[0].starts_with("found 8 formulas with"));
}

#[test]
fn a_header_may_have_another_separator_than_its_rows() {
    let sheet = read(b"name, size, legs, tail, fur\nowl;3;2;yes;no\nfox;9;4;yes;yes\n", "");
    assert_eq!(answers(&sheet, "Does it have fur?"), "ny");
}

#[test]
fn a_sheet_is_asked_about_in_its_own_language() {
    for (csv, language, wanted) in [
        (
            "Tier;Fliegt;Gewicht (kg)\neule;ja;0,4\nigel;nein;0,9",
            "de",
            "Fliegt?|Gewicht: mehr als 0,5 kg?",
        ),
        ("bête,vole,pattes\nhibou,oui,2\nchat,non,4", "fr", "Vole ?|Pattes : plus de 2 ?"),
        ("bicho,voa,cor\ncoruja,sim,cinza\ngato,não,preto", "pt", "Voa?|Cor: cinza?"),
        ("nombre,tiene_pelo,patas\npato,0,2\ngato,1,4", "es", "¿Tiene pelo?|¿Patas: más de 2?"),
        ("dier,vliegt,poten\nuil,ja,2\nkat,nee,4", "nl", "Vliegt?|Poten: > 2?"),
        ("zvíře,létá,nohy\nsova,1,2\npes,0,4", "und", "Létá?|Nohy: > 2?"),
    ] {
        let sheet = read(csv.as_bytes(), "");
        assert_eq!((&*sheet.language, &*questions(&sheet).join("|")), (language, wanted));
        assert!(sheet.knowledge.things().iter().all(|thing| thing.article.is_empty()), "{csv}");
    }
}

#[test]
fn a_stated_language_replaces_the_wording_that_was_worked_out() {
    let csv = b"name,rabo\ngato,1\nrana,0\n";
    let saved = sheet::columns(csv, None).unwrap();
    let sheet = read(csv, &format!("{saved}language = es\n"));
    assert_eq!((questions(&sheet), &*guesses(&sheet)[1]), (vec!["¿Rabo?"], "rana"));
    assert_eq!(sheet.knowledge.share("gato", "Rabo: yes or no?"), Ok(Some(1.0)));

    let mut options = SheetOptions::default();
    options.language = Some("sw-KE".to_owned());
    let sheet = sheet::read_with(csv, Some("language = es"), &options).unwrap();
    assert_eq!((&*sheet.language, questions(&sheet)), ("sw", vec!["Rabo?"]));
}

#[test]
fn a_wording_that_spells_out_the_unit_gets_no_second_one() {
    let sheet = fixture("unit-in-header.csv", "[length_m]\nask = Is it over {} metres?");
    assert_eq!(answers(&sheet, "Is it over 10 metres?"), "nnyyny");
}

#[test]
fn descriptions_pictures_and_themes_are_read_and_exported() {
    let csv =
        "name,Description,Picture,Themes\nowl,a night bird,🦉,\"animals, kids\"\npie,,🥧,food\n";
    let sheet = read(csv.as_bytes(), "");
    let owl = &sheet.knowledge.things()[0];
    assert_eq!((&*owl.description, &*owl.picture), ("a night bird", "🦉"));
    assert_eq!(owl.themes, ["animals", "kids"]);
    assert_eq!(answers(&sheet, "Do its themes include food?"), "ny");

    let mut exported = Vec::new();
    sheet::write(&sheet.knowledge, &mut exported).unwrap();
    let again = read(&exported, "");
    assert_eq!(again.knowledge.things(), sheet.knowledge.things());
    assert_eq!(questions(&again), questions(&sheet));
    assert_eq!(answers(&read(b"name,picture\na,yes\nb,no\n", ""), "Picture: yes or no?"), "yn");
}
