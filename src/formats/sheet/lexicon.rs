//! The little English that wording a header needs. A word that is not here is worded plainly.

const PREPOSITIONS: &str = "at by for from in of on to with as";

const ADJECTIVES: &str = "active alive bald big black blind blond blonde blue brown cheap cold \
    common curly dangerous dark dead deaf domestic dry edible evergreen evil expensive extinct \
    famous fast female flat fluffy found free fresh friendly frozen furry green grey gray grown \
    hairy hard heavy hollow hot human indoor invasive kept known large legendary liquid little \
    long loud made male man-made manmade migratory mythical native natural new nocturnal diurnal \
    old orange outdoor pink purple radioactive rare real red resident round salty seen shiny \
    short slow small smooth social soft sold solid solitary sour spicy sweet tall tame thick thin \
    toxic vegan vegetarian warm waterproof wet white wild wooden worn yellow young";

/// Nouns that a thing can be.
const KINDS: &str = "adult amphibian animal arachnid bird boy building carnivore child \
    crustacean drink fish flower fruit fungus gas girl herb herbivore hero insect instrument \
    invertebrate island machine mammal man metal mineral mollusc omnivore person pet planet plant \
    predator primate reptile rodent shrub student teacher tool toy tree vegetable vehicle \
    vertebrate villain weapon woman";

/// Nouns that a thing can have one or several of.
const PARTS: &str = "antenna antler arm backbone battery beak beard berry bill blade brother \
    button camera cap claw coast coastline crest crown door ear engine eye feather fin flower freckle garden \
    gill handle hole horn key leg lid mane moon motor moustache mustache neck nose petal pocket \
    pouch ring scale screen seat seed shell sibling side sister spine spot sting string stripe \
    tail tentacle thorn trunk tusk wheel whisker window wing";

/// Nouns that a thing can have, which take no article.
const STUFF: &str = "bark feet fur hair hooves leaves teeth wool";

const CLOTHES: &str = "cape earring glasses hat helmet mask necklace scarf tie uniform";

/// Verbs that a header is likelier to mean than the nouns spelled like them.
const VERBS: &str = "bark bite breathe build burrow carry climb come contain dig eat feed float fly form \
    give glow go grow hibernate hop hunt jump lay like live make melt migrate move need nest play \
    produce require run sing sleep speak sting swim talk use visit walk wear work";

/// Nouns that name a property, beyond those with a noun's ending.
const PROPERTIES: &str = "age area attack beak bill block body brand breast category class \
    climate color colour continent cost country currency defense defence diet era family flavor \
    flavour food form gender genre genus group habitat hair head heat home house job kind \
    language level mass material number order origin pattern period phase point power price range \
    rank rate rating region role score season sex shape size song sound species speed sport state \
    status style subject tag tail taste team time total type use value voice volume year";

/// Words in the header of a column that takes an expert or a book.
const TECHNICAL: &str = "atomic by family genus latin molar order phylum scientific subfamily \
    taxon taxonomy tribe";

/// Words in the header of a column that holds identifiers, links or prose.
const IDENTIFIERS: &str = "# barcode code e-mail email guid hex id idx index isbn key nr phone \
    postcode ref serial sku slug symbol timestamp uid uuid zip";
const MEDIA: &str = "file filename image img link photo picture thumbnail url website";
const PROSE: &str = "bio comment comments description note notes remarks summary";

/// Nouns for what is counted in millions, and never measured in metres.
const MULTITUDES: &str = "copies downloads followers inhabitants people players population \
    residents sales speakers subscribers users viewers views visitors";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

/// The forms that a word in -s might have without it.
fn stems(word: &str) -> impl Iterator<Item = String> {
    let endings = [("ies", "y"), ("s", ""), ("es", "")];
    endings
        .into_iter()
        .filter_map(move |(end, stem)| Some(word.strip_suffix(end)?.to_owned() + stem))
}

fn has_plural(list: &str, word: &str) -> bool {
    stems(word).any(|stem| has(list, &stem))
}

pub(super) fn ends_like(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.len() > ending.len() + 2 && word.ends_with(ending))
}

pub(super) fn is_preposition(word: &str) -> bool {
    has(PREPOSITIONS, word)
}

pub(super) fn is_adjective(word: &str) -> bool {
    let is_like_one = ends_like(word, "ous less ful ible able borne atic etic tric ed -free");
    has(ADJECTIVES, word) || is_like_one && !word.ends_with("eed") && !has(KINDS, word)
}

pub(super) fn is_kind(word: &str) -> bool {
    has(KINDS, word)
}

/// The verb for having this, and whether it takes an article; `None` if it is not a known part.
pub(super) fn possession(word: &str) -> Option<(&'static str, bool)> {
    [("have", PARTS), ("wear", CLOTHES), ("have", STUFF)].into_iter().find_map(|(verb, list)| {
        let is_singular = has(list, word) && list != STUFF && !word.ends_with('s');
        (has(list, word) || list != STUFF && has_plural(list, word)).then_some((verb, is_singular))
    })
}

/// The bare form of a verb in -s: "fly" for "flies".
pub(super) fn verb(word: &str) -> Option<String> {
    stems(word).find(|stem| has(VERBS, stem))
}

pub(super) fn takes_object(verb: &str) -> bool {
    has("contain eat hunt like make need play produce require speak use visit wear", verb)
}

pub(super) fn is_plural(word: &str) -> bool {
    word.len() > 3
        && word.ends_with('s')
        && !has(PROPERTIES, word)
        && !["ss", "us", "is"].iter().any(|end| word.ends_with(end))
}

/// Whether "its" can stand before the word.
pub(super) fn is_property(word: &str) -> bool {
    has(PROPERTIES, word)
        || has_plural(PROPERTIES, word)
        || ends_like(word, "tion sion ity ness ment ance ence gth dth pth ght span age ure meter")
}

pub(super) fn is_multitude(word: &str) -> bool {
    !word.is_empty() && has(MULTITUDES, word)
}

pub(super) fn is_technical(word: &str) -> bool {
    has(TECHNICAL, word)
}

/// Why a column with these words in its header is no use as a question, if it is not.
pub(super) fn unaskable(words: &[String]) -> Option<&'static str> {
    let last = words.last()?;
    if has(IDENTIFIERS, last) && (words.len() == 1 || !has("index key", last)) {
        Some("identifiers")
    } else if has(MEDIA, last) || has("image img photo", &words[0]) {
        Some("links and pictures")
    } else {
        has(PROSE, last).then_some("prose")
    }
}
