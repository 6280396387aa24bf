use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::formats::sheet::read;

const CSV: &str = "name,Length,Flies\nowl & co,35.5,true\nemu,150,false\n";

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    merged_xlsx(cells, &[])
}

fn merged_xlsx(cells: &[(&str, &str)], merges: &[&str]) -> Vec<u8> {
    let merges: String = merges.iter().map(|at| format!("<mergeCell ref='{at}'/>")).collect();
    let cell = |(at, value): &(&str, &str)| match *value {
        "true" | "false" => format!("<c r='{at}' t='b'><v>{}</v></c>", u8::from(*value == "true")),
        "0.95" | "0.7" => format!("<c r='{at}' s='1'><v>{value}</v></c>"),
        _ if value.parse::<f64>().is_ok() => format!("<c r='{at}'><v>{value}</v></c>"),
        _ => format!("<c r='{at}' t='inlineStr'><is><t>{value}</t></is></c>"),
    };
    let cells: String = cells.iter().map(cell).collect();
    let relation = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='r1' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    archive(&[
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='9'/></cellXfs></styleSheet>",
        ),
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name='Birds' r:id='r1'/></sheets></workbook>",
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!(
                "<worksheet><sheetData><row>{cells}</row></sheetData><mergeCells>{merges}</mergeCells></worksheet>"
            ),
        ),
    ])
}

/// `content.xml` with its tags and attributes abbreviated.
fn ods(tables: &str) -> Vec<u8> {
    let xml = [
        ("t", "table:table"),
        ("r", "table:table-row"),
        ("c", "table:table-cell"),
        ("p", "text:p"),
    ]
    .iter()
    .fold(tables.to_owned(), |xml, (short, long)| xml.replace(&format!("_{short}"), long));
    let xml = xml.replace("rows=", "table:number-rows-repeated=");
    archive(&[("content.xml", &xml.replace("columns=", "table:number-columns-repeated="))])
}

#[test]
fn workbooks_give_the_same_knowledge_as_csv() {
    let excel = xlsx(&[
        ("A1", "Birds"),
        ("B3", "name"),
        ("C3", "Length"),
        ("D3", "Flies"),
        ("B4", "owl &amp; co"),
        ("C4", "35.500000000000007"),
        ("D4", "true"),
        ("B6", "emu"),
        ("C6", "150"),
        ("D6", "false"),
    ]);
    let open = ods("<_t table:name='Cover'><_r><_c><_p>Birds</_p></_c></_r></_t>
        <_t table:name='Birds'>
        <_r><_c><_p>name</_p></_c><_c><_p>Length</_p></_c><_c><_p>Flies</_p></_c></_r>
        <_r><_c><office:annotation><_p>a comment</_p></office:annotation><_p>owl &amp;<text:s/>co</_p></_c>
            <_c office:value='35.5'><_p>36</_p></_c><_c office:boolean-value='true'/></_r>
        <_r><_c><_p>emu</_p></_c><_c office:value='150'/><_c office:boolean-value='false'/></_r>
        <_r rows='1048573'><_c columns='16384'/></_r></_t>");
    let expected = read(CSV.as_bytes(), None).unwrap().knowledge;
    assert_eq!(read(&excel, None).unwrap().knowledge, expected);
    let sheet = read(&open, None).unwrap();
    assert_eq!(sheet.knowledge, expected);
    assert!(sheet.judgements[0].starts_with("Read the worksheet \"Birds\", and not \"Cover\""));
    let missing = read(&open, Some("worksheet = Fish")).unwrap_err().to_string();
    assert_eq!(missing, "there is no worksheet \"Fish\" among \"Cover\", \"Birds\"");
}

#[test]
fn vast_and_damaged_workbooks_are_refused() {
    let whole = xlsx(&[("A1", "name"), ("B1", "Is it?"), ("A5", "owl"), ("B5", "7")]);
    let long = format!(
        "<_t><_r rows='9999'><_c columns='99'><_p>{}</_p></_c></_r></_t>",
        "a".repeat(9999)
    );
    for (bytes, part) in [
        (
            xlsx(&[("A1", "name"), ("XFD1048576", "1")]),
            "row 1048576, column 16384: the worksheet spans",
        ),
        (
            ods("<_t><_r rows='999999'><_c columns='9999' office:value='1'/></_r></_t>"),
            "spans more",
        ),
        (
            ods("<_t><_r><_c columns='200328' office:value='1'/></_r></_t>"),
            "row 1, column 200328: the worksheet spans more than 20000 columns",
        ),
        (ods(&long), "unpacks to more than 16 MB"),
        (archive(&[("content.xml", &" ".repeat(17 << 20))]), "unpacks to more than 16 MB"),
        (archive(&[("word/document.xml", "")]), "not a whole xlsx or ods workbook"),
        (whole[..whole.len() / 2].to_vec(), "not a whole xlsx or ods workbook"),
        (whole, "row 5, column \"Is it?\""),
    ] {
        let message = read(&bytes, None).unwrap_err().to_string();
        assert!(message.contains(part), "{message}");
    }
}

/// A workbook of these rows, in which "0.95" and "0.7" are shown as percentages.
fn laid_out(rows: &str, merges: &[&str]) -> Vec<u8> {
    let mut cells = Vec::new();
    for (row, line) in (1..).zip(rows.lines()) {
        cells.extend(('A'..).zip(line.split(',')).map(|(c, value)| (format!("{c}{row}"), value)));
    }
    let cells: Vec<_> = cells.iter().map(|(at, value)| (&**at, *value)).collect();
    merged_xlsx(&cells, merges)
}

fn assert_reads_as(workbook: &[u8], csv: &str) {
    let expected = read(csv.as_bytes(), None).unwrap().knowledge;
    assert_eq!(read(workbook, None).unwrap().knowledge, expected);
}

#[test]
fn a_merged_cell_is_in_every_row_that_it_covers() {
    let csv = "Group,name,Fur,Big\nmammal,cat,yes,no\nmammal,bat,yes,no\nbird,owl,no,no\n";
    let rows = "Animals\nGroup,name,Fur,Big\nmammal,cat,yes,no\n,bat,yes\nbird,owl,no";
    assert_reads_as(&laid_out(rows, &["A1:D1", "A3:A4", "D3:D4", "C5:D5"]), csv);
    let open = ods("<_t><_r><_c><_p>name</_p></_c><_c><_p>Score</_p></_c></_r>
        <_r><_c><_p>cat</_p></_c>
            <_c table:number-rows-spanned='2' office:value-type='percentage' office:value='0.95'/></_r>
        <_r><_c><_p>bat</_p></_c><table:covered-table-cell/></_r>
        <_r><_c><_p>owl</_p></_c><_c office:value-type='percentage' office:value='0.7'/></_r></_t>");
    assert_reads_as(&open, "name,Score\ncat,95%\nbat,95%\nowl,70%\n");
}

#[test]
fn a_header_of_two_rows_is_joined() {
    let body = "oak,lobed,no,nut,no\nyew,needle,yes,berry,no\nhazel,round,no,nut,yes\n";
    let rows = format!("Tree,Leaf,,Fruit,\n,Shape,Evergreen,Type,Edible\n{body}");
    let csv = format!("Tree,Leaf Shape,Leaf Evergreen,Fruit Type,Fruit Edible\n{body}");
    assert_reads_as(&laid_out(&rows, &["A1:A2", "B1:C1", "D1:E1"]), &csv);
    assert_reads_as(rows.as_bytes(), &csv);
}

#[test]
fn a_unit_that_is_only_shown_counts_and_a_formula_without_a_value_is_reported() {
    let open = ods("<_t><_r><_c><_p>name</_p></_c><_c><_p>Weight</_p></_c></_r>
        <_r><_c><_p>wren</_p></_c><_c office:value-type='float' office:value='9'><_p>9 g</_p></_c></_r>
        <_r><_c><_p>swan</_p></_c><_c office:value-type='float' office:value='8'><_p>8.0 kg</_p></_c></_r>
        <_r><_c><_p>emu</_p></_c><_c table:formula='of:=1+1'/></_r></_t>");
    let sheet = read(&open, None).unwrap();
    let question = &sheet.knowledge.questions()[0].text;
    let shares = ["wren", "swan"].map(|name| sheet.knowledge.share(name, question).unwrap());
    assert_eq!(shares, [Some(0.0), Some(1.0)]);
    assert!(sheet.problems[0].starts_with("found 1 formula with no saved value"));
}

#[test]
fn a_percentage_is_read_as_it_is_shown() {
    assert_reads_as(&laid_out("name,Score\na,0.95\nb,0.7", &[]), "name,Score\na,95%\nb,70%\n");
}
