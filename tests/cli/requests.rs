//! The examples in `docs/api.md`, sent to `guesswork api`.

use std::fs;

use crate::client::run;
use crate::support::{copy_of, repo};

#[test]
fn the_manuals_requests_get_the_manuals_replies() {
    let (page, folder) = (fs::read_to_string(repo("docs/api.md")).unwrap(), copy_of("examples"));
    let marked = |mark| page.lines().filter_map(|line| line.strip_prefix(mark)).collect::<Vec<_>>();
    let (requests, replies) = (marked("> "), marked("< "));
    assert!(requests.len() >= 8);
    run(&folder, &["import", "pets.csv", "--db", "pets.db"], "").success();
    let output = run(&folder, &["api", "--db", "pets.db"], requests.join("\n")).success();
    assert_eq!(
        String::from_utf8_lossy(&output.get_output().stdout).lines().collect::<Vec<_>>(),
        replies
    );
}
