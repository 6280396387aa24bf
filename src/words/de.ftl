### German. Model-translated: corrections are welcome. en.ftl explains the entries.

## Shared by the games

yes = ja
probably = eher ja
unknown = weiß nicht
probably-not = eher nein
no = nein
label-yes = Ja
label-probably = Eher ja
label-unknown = Weiß nicht
label-probably-not = Eher nein
label-no = Nein
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
things = { $count ->
        [one] { $figure } Ding
       *[other] { $figure } Dinge
    }
questions = { $count ->
        [one] { $figure } Frage
       *[other] { $figure } Fragen
    }
turns = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
score = Spielstand: du { $you }, ich { $me }
you-win = Du gewinnst!
i-win = Ich gewinne!
draw = Unentschieden!
undo = Zurück
play-again = Noch einmal spielen
teach-me = Bring es mir bei
what-was-it = Was war es?
bye = Tschüss!
thousands-mark = .

## What players type

typed-yes = j, ja, jo
typed-probably = ej, eher ja, wahrscheinlich, meistens, oft, manchmal
typed-unknown = wn, weiß nicht, weiss nicht, ich weiß nicht, keine ahnung, vielleicht
typed-probably-not = en, eher nein, eher nicht, wahrscheinlich nicht, selten
typed-no = n, nein, nee, nie
typed-back = zurück, zurueck
typed-quit = ende, beenden
typed-why = warum, warum?, wieso
typed-help = hilfe
typed-articles = ein, eine, einen, der, die, das, den
ask-fillers = ist, sind, es, er, sie, hat, haben, kann, sein, seine, ihr, ihre, sehr, oft, meistens, etwa,
    dem, einem, einer, farbe, art
ask-denials = nicht, kein, keine, keinen, nie, ohne
ask-kind = Ist es eine Art { $kind }?

## The keys that press a page's buttons

key-yes = j
key-probably = p
key-unknown = d
key-probably-not = r
key-no = n
key-undo = z
key-again = s
key-peek = v
key-high = h
key-correct = r
key-low = n

## Drawings, and the printed key

drawing-title = Ein Baum aus Fragen: { $things }
drawing-more = { $count } weitere
key-title = Bestimmungsschlüssel: { $name }
key-how = Beginne bei 1. Wähle, was zutrifft, a oder b, und folge dem Weg bis zu einem Namen. Die Zahl in Klammern ist der Schritt, von dem du kommst.
key-twins = Namen, die beisammenstehen, kann dieser Schlüssel nicht unterscheiden.
key-go-to = weiter bei { $number }

## Twenty Questions

think-of-anything = Denk an irgendetwas.
think-of-something = Denk an etwas.
think-of-one = Denk an eines der { $count } Dinge, die ich kenne ({ $first } … { $last }).
think-in-theme = Denk an etwas zum Thema „{ $theme }“.
turns-to-guess = Ich habe { turns }, um es zu erraten.
turn = Zug { $number } von { $turns }
sure = { $percent } sicher
guess = Ist es das hier: { $thing }?
guess-no-kind = Ist es einfach das hier, ganz allgemein: { $thing }?
described = { $thing } ({ $description })
twins = Keine meiner Fragen unterscheidet diese Dinge: { $things }.
you-said = Deine Antwort: { $you }
you-said-but = Deine Antwort: { $you }; die übliche: { $usual }
still-lost = Ich komme immer noch nicht darauf.
could-not-get-it = Ich bin nicht darauf gekommen.
do-you-mean = Meinst du das hier: { $thing }?
misfit = Ich kenne „{ $thing }“, aber deine Antworten passen nicht dazu.
twin = Ich weiß nichts, was „{ $thing }“ von „{ $twin }“ unterscheidet.
twin-question = Welche Ja-Nein-Frage würde helfen?
nothing-to-undo = Es gibt noch nichts zurückzunehmen.
name-empty = Der Name ist leer.
question-empty = Die Frage ist leer.
name-slip = Das ist kein Name. Schreib, woran du gedacht hast.
question-slip = Das ist keine Frage. Schreib eine, die man mit Ja oder Nein beantwortet.
lesson-new = Das ist mir neu. Ich merke mir „{ $thing }“.
lesson-known = Danke. Jetzt kenne ich „{ $thing }“ besser.
lesson-found = Mit jedem Spiel lerne ich ein wenig dazu.
lesson-pending = Danke. Ich lerne aus diesem Spiel, sobald es geprüft wurde.
lesson-rejected = Diese Lektion wurde bei der Prüfung nicht übernommen.
lesson-not-kept = Ich kann Lektionen nirgends speichern und habe daher aus diesem Spiel nichts gelernt.
lesson-not-sent = Ich habe aus diesem Spiel nichts gelernt.
lesson-failed = Ich konnte aus diesem Spiel nicht lernen: { $reason }.

## Twenty Questions at a terminal

keys-question = { $prompt } (j/ej/wn/en/n)
keys-yes-or-no = { $prompt } (j/n)
keys-text = { $prompt } (EINGABE zum Überspringen)
legend =
    Antworte mit j (ja), ej (eher ja), wn (weiß nicht), en (eher nein) oder n (nein).
    Du kannst auch zurück, warum, hilfe oder ende eingeben.
legend-guess = Antworte hier mit j oder n. Du kannst auch zurück, warum, hilfe oder ende eingeben.
legend-yes-or-no = Bitte antworte mit j oder n. Du kannst auch zurück oder ende eingeben.
help =
    {"  "}j   ja
      ej  eher ja, meistens, manchmal
      wn  weiß nicht, vielleicht
      en  eher nein, selten
      n   nein
      zurück  die letzte Antwort zurücknehmen, auch nach dem Spiel
      warum   sehen, was ich bisher denke
      ende    aufhören
    Ein, zwei falsche Antworten halten mich nicht auf.
likeliest = Bisher am wahrscheinlichsten:
for-thing = Für „{ $thing }“ spricht:
against-it = Dagegen spricht:
keep-trying = Darf ich weiterraten?
which-one = Was meinst du, in ein, zwei Wörtern, etwa „meine Katze“?
twin-answer = Und ist die Antwort für „{ $thing }“ ja?
got-it = Ich hab’s: { $thing }! Dafür brauchte ich { turns }.
clues = Das hat es verraten:
surprises = Einige deiner Antworten haben mich überrascht:
themes-on-offer = Für ein einzelnes Thema ergänze --theme und eines von diesen: { $themes }.
ask-again = Noch einmal?

## Twenty Questions on a page

keep-in-mind = Behalte dein Ding im Kopf
guess-sure = Ich glaube, ich hab’s
guess-unsure = Ich wage einen Versuch
guess-right = Ja, genau!
theme = Thema: { $theme }
peek = Meine Vermutungen ansehen
tell-me = Verrate es mir
suggestions = { $count ->
        [one] 1 Vorschlag unten
       *[other] { $count } Vorschläge unten
    }
play-on = Lass mich weiterraten
new-game = Neues Spiel
one-of-these = Meinst du eines davon?
mean-known = Ja: { $thing }
mean-new = Nein, ich meine: { $thing }
mean-another = Nein, es ist etwas anderes
another-label = Oder ist es etwas anderes mit diesem Namen? Sag, was, etwa „meine Katze“.
retype = Den Namen ändern
tell-apart = Hilf mir, sie zu unterscheiden.
twin-legend = Und die Antwort für „{ $thing }“?
skip-question = Die Frage überspringen
found = Erraten! Ich brauchte { turns }.
found-late = Endlich erraten. Ich brauchte { turns }.
not-found = Das war es also!
what-i-know-of-it = Was ich darüber weiß
heading-clues = Das hat es verraten
heading-surprises = Antworten, die mich überrascht haben

## You ask

reverse-thinking = Ich denke an etwas.
reverse-how = Stell mir Ja-oder-nein-Fragen oder rate. Du hast { turns }.
reverse-openings = Du könntest so anfangen:
reverse-fitting = { $count ->
        [one] 1 Ding passt noch
       *[other] { $figure } Dinge passen noch
    }
reverse-opposite = Ich habe das als Gegenteil von „{ $question }“ verstanden.
reverse-repeat = Das hast du schon gefragt.
reverse-unknown = Das kann ich nicht sagen.
reverse-unsure = Meinst du eine von diesen?
reverse-unsure-one = Meinst du das hier?
reverse-not-understood = Das kenne ich nicht. Versuch es mit anderen Worten.
reverse-free = Das hat keinen Zug gekostet.
reverse-hint = Frag doch mal das:
reverse-no-hint = Keine meiner Fragen hilft noch weiter. Rate einfach!
reverse-last-turn = Das ist dein letzter Zug, also rate!
reverse-empty = Schreib eine Frage oder einen Tipp.
reverse-facts = Was du schon weißt
reverse-no-facts = Noch nichts.
reverse-found = Du hast es erraten: { turns }!
reverse-out-of-turns = Deine Züge sind aufgebraucht.
reverse-gave-up = Hier ist mein Geheimnis.
reverse-it-was = Ich habe an das hier gedacht: { $thing }.
reverse-best = Die Frage, die am meisten verriet
reverse-narrowed = von { $before } Dingen auf { $after }
reverse-disputed = Du sagst: { $answer }.
daily = Rätsel des Tages
daily-about = Heute ist es für alle dasselbe.
daily-played = Du hast dieses Rätsel schon gespielt, und dein erstes Ergebnis zählt.
daily-streak = Tage in Folge: { $length } (Rekord: { $best })
match-round-yours = Runde { $number } · Du fragst
match-round-mine = Runde { $number } · Ich frage
match-about = Du errätst mein Ding, dann ich deins. Wer weniger Züge braucht, gewinnt; nicht erraten zählt { $miss }.
match-my-turn = Jetzt bin ich dran. Denk an etwas und behalte es für dich.
match-stumped = Ich bin ratlos!
match-yours-now = Deine Züge in dieser Runde
match-mine-now = Meine Züge in dieser Runde

## You ask, at a terminal

reverse-legend = Du kannst auch hinweis, liste, aufgeben, hilfe oder ende schreiben.
reverse-help =
    {"  "}1, 2, …   eine der angebotenen Fragen stellen
    {"  "}hinweis   eine gute Frage bekommen, ohne einen Zug zu verlieren
    {"  "}liste     sehen, was du schon weißt
    {"  "}aufgeben  sehen, was es war
    {"  "}ende      aufhören
typed-hint = hinweis, tipp
typed-list = liste
typed-give-up = aufgeben, ich gebe auf
reverse-prompt = Deine Frage:
reverse-dispute-how = Wenn eine meiner Antworten falsch war, schreib ihre Nummer.
reverse-indisputable = Dieser Zug hat keine Antwort, die ich ändern könnte.
reverse-yes-or-no = Bitte antworte mit j oder n.
match-ready = Drück ENTER, wenn du bereit bist.
match-ask-again = Noch eine Runde?
match-results =
    ERGEBNIS
    { hilo-rounds-played } : { $rounds }
match-averages =
    Meine Züge pro Runde : { $me }
    Deine Züge pro Runde : { $you }

## You ask, on a page

reverse = Du fragst
reverse-label = Deine Frage oder dein Tipp
reverse-ask = Fragen
reverse-get-hint = Ein Hinweis
reverse-give-up = Ich gebe auf
reverse-give-up-sure = Aufgeben und sehen, was es war?
reverse-answers = Meine Antworten
reverse-dispute = Stimmt nicht
reverse-dispute-sure = Soll ich lernen, dass die Antwort auf „{ $question }“ „{ $answer }“ ist?
reverse-expired = Dieses Spiel ist vorbei.
daily-copy = Mein Ergebnis kopieren
daily-copied = Kopiert!
daily-another = Noch eins spielen
match = Duell
match-go-on = Weiter im Duell
match-round-won = Runde { $number } geht an dich.
match-round-lost = Runde { $number } geht an mich.
match-round-drawn = Runde { $number } endet unentschieden.
match-yours-mean = Deine Züge pro Runde
match-mine-mean = Meine Züge pro Runde
match-yours = Deine Züge
match-mine = Meine Züge
home-reverse = Ich denke an etwas, und du fragst mit deinen Worten.
home-daily = Ein Geheimnis pro Tag, für alle dasselbe. Halte deine Serie.
home-match = Wir fragen abwechselnd. Wer braucht weniger Fragen?

## HiLo, as the assignment words it

hilo-selected = Ich habe eine Zahl von { $min } bis { $max } gewählt.
hilo-enter-guess = Gib deinen Tipp ein
hilo-bad-guess = Dein Tipp muss zwischen { $min } und { $max } liegen. Rate noch einmal. Dieser Versuch zählt nicht.
hilo-guess-high = Dein Tipp ist zu hoch.
hilo-guess-correct = Richtig geraten!
hilo-guess-low = Dein Tipp ist zu niedrig.
hilo-tries = { $count ->
        [one] 1 Versuch
       *[other] { $count } Versuche
    }
hilo-you-found = Die Zahl war { $number }; du hast { $tries } gebraucht.
hilo-you-ran-out = Schade, du hast keine Versuche mehr.
hilo-number-was = Die Zahl war { $number }.
hilo-next-guess = Mein nächster Tipp ist
hilo-my-guess = { hilo-next-guess } { $guess }.
hilo-i-found = Ich habe { $tries } gebraucht.
hilo-i-ran-out = Schade, ich habe keine Versuche mehr.
hilo-rounds-played = Gespielte Runden

## HiLo, beyond the assignment

hilo-no-waste = Hinweis: Keiner deiner Tipps hat Information verschenkt.
hilo-remark = Hinweis: Tipp { $turn } ({ $guess }) { $fault }. Am besten war { $best }.
hilo-uneven = teilte { $first } bis { $last } ungleich, was im Schnitt { $loss } Versuche kostet
hilo-wasted = war verschenkt: Die Zahl musste zwischen { $first } und { $last } liegen
hilo-wasted-last = war verschenkt: Die Zahl musste { $first } sein
hilo-lies-allowed = Du darfst lügen (höchstens { $lies }-mal), aber leugne nie einen richtigen Tipp.
hilo-no-lies = Alle deine Antworten waren wahr.
hilo-lie = Antwort { $turn } war falsch. Du sagtest: { $claim }.
hilo-claim = { $reply ->
        [high] { $guess } war zu hoch
        [low] { $guess } war zu niedrig
       *[correct] { $guess } war richtig
    }
hilo-clash-range = Das kann nicht stimmen. Du sagtest: { $claims }, aber die Zahlen gehen von { $min } bis { $max }.
hilo-clash-pair = Diese beiden Antworten widersprechen sich. Du sagtest: { $claims }.
hilo-clash-lies = Keine Zahl passt zu diesen Antworten, auch nicht mit den erlaubten Lügen ({ $lies }). Du sagtest: { $claims }.
hilo-i-stop = Dann passt keine Zahl. Ich rechne mir { $tries } an.

## HiLo on a page

hilo = Zahlenraten
hilo-round-yours = Runde { $number } · Du rätst
hilo-round-mine = Runde { $number } · Ich rate
hilo-tries-used = Verbrauchte Versuche: { $used } von { $tries }.
hilo-guess = Raten
hilo-select = Jetzt bin ich dran. Wähle eine Zahl von { $min } bis { $max } und behalte sie für dich.
hilo-ready = Ich habe eine Zahl
hilo-my-guess-is = Mein Tipp ist
hilo-high = Zu hoch
hilo-high-hint = geh tiefer
hilo-correct = Richtig
hilo-correct-hint = genau
hilo-low = Zu niedrig
hilo-low-hint = geh höher
hilo-reply = { $reply ->
        [high] zu hoch
        [low] zu niedrig
       *[correct] richtig
    }
hilo-from = Von
hilo-to = bis
hilo-left = { $count ->
        [one] noch 1 Zahl
       *[other] noch { $figure } Zahlen
    }
hilo-hold-on = Moment mal.
hilo-take-back = Welche Antwort nimmst du zurück?
hilo-let-stand = Keine davon
hilo-trail = Bisherige Tipps
hilo-yours-now = Deine Tipps in dieser Runde
hilo-mine-now = Meine Tipps in dieser Runde
hilo-yours-mean = Deine Tipps pro Runde
hilo-mine-mean = Meine Tipps pro Runde
hilo-again = Noch eine Runde
hilo-finish = Das Ergebnis ansehen
hilo-heading-results = Ergebnis
hilo-new-match = Neue Partie
hilo-round = Runde
hilo-yours = Deine Tipps
hilo-mine = Meine Tipps
hilo-rules = Regeln ändern oder Hinweise einschalten
hilo-rule-max = Zahlen von 1 bis
hilo-rule-lies = Erlaubte Lügen pro Runde
hilo-rule-strategy = Wie ich spiele
hilo-rule-halve = Halbieren: immer die Mitte
hilo-rule-mixed = Gemischt: Keine Zahl ist sicher
hilo-rule-coach = Gib mir Hinweise zu meinen Tipps
hilo-start = Neue Partie beginnen
hilo-bad-max = Die größte Zahl muss eine ganze Zahl von 1 bis 10^18 sein, in Ziffern.
hilo-expired = Diese Partie ist vorbei.
hilo-expired-why = Ihre Adresse ist beschädigt oder stammt aus der Zeit vor dem letzten Serverstart.

## The classic game, as the assignment words it

classic-won = Prima! Ich hab’s!

## The classic game, beyond the assignment

classic-just-guessed = Ich habe gerade „{ $thing }“ geraten, und du hast verneint.
classic-already-known = Ich kenne „{ $thing }“ schon: Die Antwort { $answer } auf „{ $question }“ führte davon weg.

## The classic game on a page

classic = Das klassische Spiel
classic-alive = Lebt es?
classic-edible = Kann man es essen?
classic-flying = Kann es fliegen?
classic-bicycle = Fahrrad
classic-pizza = Pizza
classic-crocodile = Krokodil
classic-owl = Eule
classic-think = Denk an etwas
classic-guessing = Warte, sag nichts
classic-so-sure = Oh nein, ich war mir so sicher…
classic-which-question = Welche Frage ergibt dafür ein Ja und für „{ $guess }“ ein Nein?
classic-skip = Überspringen
classic-taught = Jetzt kenne ich
classic-your-tree = Dein Baum
classic-size = { $things }, { $questions } tief
classic-now-knows = Dein Baum kennt jetzt { $things }.
classic-picture = Der Baum, dein Weg ist hervorgehoben
classic-whole = Den ganzen Baum zeigen
classic-path-only = Nur meinen Weg zeigen
classic-outline = Als Gliederung lesen
classic-files = Herunterladen, eine Datei laden oder neu anfangen
classic-format = Format
classic-download = Herunterladen
classic-file = Eine Baumdatei in einem dieser Formate
classic-load = Laden
classic-first = Mit dem ersten Baum neu anfangen
classic-bare = Mit einem einzigen Ding neu anfangen
classic-replaces = Das ersetzt deinen Baum mit allem, was du ihm beigebracht hast. Fortfahren?
classic-no-script = Ohne JavaScript bleibt dein Baum nur, solange du in diesem Spiel bist. Lade ihn herunter, um ihn zu behalten.
classic-too-large = die Seite fasst einen Baum von höchstens { $bytes } Bytes; qgame spielt größere
classic-unreadable = der Baum, den dein Browser gespeichert hat, ist nicht lesbar ({ $fault })
classic-no-file = wähle zuerst eine Datei
classic-empty-file = sie ist leer
classic-not-loaded = die Datei wurde nicht geladen, dein Baum ist unverändert: { $fault }

## What stands around every page, and what its script says

description = Denk an irgendetwas, und ich errate es.
skip-to-page = Zum Inhalt springen
sections = Bereiche
section-twenty = { $twenty }Fragen
section-twenty-start = Zwanzig{" "}
section-classic = Klassisch
section-knowledge = Wissen
for-the-owner = Verwaltung
the-api = Die API
unreachable = Ich erreiche den Server nicht. Nichts ist verloren: Versuch es gleich noch einmal.
tree-unstored = Dieser Browser speichert deinen Baum nicht. Lade ihn herunter, um ihn zu behalten.
tree-unrestored = Das ist nicht dein Baum: Ich konnte den Server nicht erreichen. Deiner ist sicher, und jede Schaltfläche versucht es erneut.
tree-changed = Dein Baum wurde inzwischen in einem anderen Tab geändert, daher fehlt diese Lektion. So sieht er jetzt aus.
refusal-missing = Ich habe überall gesucht.
refusal-busy = Einen Moment, bitte.
refusal-barred = Das kann ich nicht zulassen.
refusal-other = Das hat nicht geklappt.
go-to-start = Zur Startseite
damaged-address = die Adresse dieses Spiels ist abgeschnitten oder beschädigt

## The front page

home-title-anything = Denk an irgendetwas
home-title-something = Denk an etwas
home-heading = Denk an { $what }
home-anything = irgendetwas.
home-something = etwas.
home-pick = Wähle eines der { $count } Dinge, die ich kenne ({ $first } … { $last }).
home-examples = Ein Pinguin, ein Pfannkuchen, der Mond.
home-turns = Ich habe { turns }, um es zu erraten, und ein, zwei falsche Antworten halten mich nicht auf.
home-start = Ich habe etwas
home-themes = Oder wähle ein Thema
home-hilo = Du errätst meine Zahl, dann ich deine. Du darfst sogar lügen.
home-classic = Ein Baum aus Fragen, der nur dir gehört. Besiege ihn und sieh ihn wachsen.
home-knowledge = Sieh dir alle { $count } Dinge an und finde heraus, welche sich am meisten ähneln.

## A game in one file

waking = Einen Moment…
needs-script = Dieses Spiel läuft in deinem Browser und braucht JavaScript. Falls dies eine Vorschau ist, öffne die Datei in einem Browser.
cannot-run = Das Spiel konnte nicht starten. Lade die Seite neu oder öffne sie in einem neueren Browser.
unkept = Dieser Browser speichert keine Lektionen; sie gehen verloren, wenn du gehst. Unter „{ your-lessons }“ kannst du sie als Datei sichern.
trial-unkept = Dies ist eine Probe, nichts wird gespeichert. Schließe diesen Tab, um an deinem Spiel weiterzubauen.
licences = Lizenzen
file-too-large = Die Datei ist zu groß: Erlaubt sind höchstens { $kilobytes } KB.
your-lessons = Deine Lektionen
lessons-about = Was du diesem Spiel beibringst, bleibt in diesem Browser. Speichere es als Datei, um eine Kopie zu haben oder es auf ein anderes Gerät mitzunehmen.
lessons-count = { $count ->
        [one] { $figure } Lektion
       *[other] { $figure } Lektionen
    }
lessons-save = Als Datei speichern
lessons-forget = Alle vergessen
lessons-forget-sure = Alle Lektionen vergessen, die dieser Browser für dieses Spiel speichert?
lessons-file = Eine Datei mit gespeicherten Lektionen
lessons-load = Laden
lessons-loaded = { $count ->
        [0] Die Datei enthält keine Lektion, die mir neu ist.
        [one] Ich habe 1 Lektion hinzugefügt.
       *[other] Ich habe { $count } Lektionen hinzugefügt.
    }
lessons-not-loaded = die Datei wurde nicht geladen, deine Lektionen sind unverändert: { $fault }
home-link = Der Link für zu Hause
home-link-about = Wer den Code scannt oder dem Link folgt, spielt hier und lehrt ohne Prüfung.
home-link-code = Der Link für zu Hause als QR-Code

## Make your own

make = Selbst machen
home-make = Mach aus einer Tabelle ein Spiel, in einer Datei zum Weitergeben.
make-about = Gib mir eine Tabelle mit einer Zeile pro Ding und einer Überschrift über jeder Spalte, und ich mache aus den Spalten Fragen.
make-stays-here = Sie verlässt dieses Gerät nie.
make-goes-to-server = Der Server liest sie und speichert nichts.
make-file = Lege hier eine Tabelle ab
make-file-kinds = Aus Excel (xlsx), LibreOffice (ods) oder eine beliebige CSV-Datei.
make-read-file = Die Datei lesen
make-cells = Oder füge ihre Zellen ein
make-cells-example =
    Tier{"\u0009"}Beine{"\u0009"}legt Eier
    Huhn{"\u0009"}2{"\u0009"}ja
    Kuh{"\u0009"}4{"\u0009"}nein
make-read-cells = Die Zellen lesen
make-example = Ein Beispiel ausprobieren
make-example-title = Gartenvögel
make-untitled = Mein Spiel
make-no-sheet = wähle eine Datei oder füge Zellen ein
make-not-read = die Tabelle wurde nicht gelesen: { $fault }
make-too-many = sie ergibt mehr als { $count } Antworten, zu viele für eine Seite; guesswork export nimmt sie an
make-made = { $things }, { $questions }
make-another = Eine andere Tabelle nehmen
make-title = Der Titel des Spiels
make-play = Spielen
make-download = Das Spiel herunterladen
make-hand-out = Du erhältst eine einzige Datei, die sich per Doppelklick öffnet und kein Internet braucht. Verschicke sie oder lege sie auf einen Stick.
make-twins = Zwillinge
make-twins-about = Keine Frage unterscheidet diese Dinge. Ergänze eine Spalte, in der sie sich unterscheiden.
make-problems = Zellen zum Nachsehen
make-columns = Deine Spalten
make-columns-about = Tippe auf eine Formulierung, um sie zu ändern. {"{}"} steht für den Wert einer Zelle.
make-names = Die Namen der Dinge
make-left-out = Weggelassen
make-leave-out = Weglassen
make-bring-back = Zurückholen
make-wording = Der Wortlaut der Frage
make-keep = Übernehmen
make-questions = Was ich fragen werde
make-more = und { $count } weitere

## Looking through the knowledge

what-i-know = Was ich weiß
search = Suchen
search-things = Die Dinge durchsuchen
search-questions = Die Fragen durchsuchen
look-for-thing = Nach einem Ding suchen
look-for-question = Nach einer Frage suchen
no-such-thing = So etwas kenne ich noch nicht.
no-such-question = So eine Frage kenne ich noch nicht.
results-found = Gefunden: { $results }
pages = Seiten
page-previous = Zurück
page-next = Weiter
page-number = Seite { $number } von { $pages }
also-called = Andere Namen: { $names }.
taught-by-player = Das habe ich in einem Spiel gelernt.
thought-of = { $count ->
        [one] Kam in 1 Spiel vor.
       *[other] Kam in { $count } Spielen vor.
    }
most-like = Am ähnlichsten
no-answers = Dazu kenne ich noch keine Antworten.
people-differ = Die Meinungen sind geteilt

## A sheet's questions

sheet-ask-yes-no = { $label }?
sheet-ask-value = { $label }: { $value }?
sheet-ask-after-question = { $question } { $value }?
sheet-more-than = mehr als { $number }
sheet-after-year = nach { $year }
sheet-year-before-era = { $year } v. Chr.
sheet-decimal-mark = ,

## The words by which a sheet is read

sheet-yes = ja, wahr, immer
sheet-usually = wahrscheinlich, meistens, meist, oft
sheet-sometimes = manchmal, vielleicht, teilweise, teils
sheet-rarely = wahrscheinlich nicht, eher nicht, selten
sheet-no = nein, falsch, nie
sheet-unknown = unbekannt, weiß nicht, k.a.
sheet-none = kein, keine, keiner, keins, nichts, ohne
sheet-and = und/oder, und, oder
sheet-colours = blau, braun, gelb, grau, grün, lila, orange, rosa, rot, schwarz, weiß
sheet-months = januar, februar, märz, april, mai, juni, juli, august, september, oktober, november,
    dezember
sheet-least = minimal, von
sheet-most = maximal, bis
sheet-name-headers = bezeichnung
sheet-trait-headers = merkmal, eigenschaft, frage
sheet-identifier-headers = kennung, bild, foto, beschreibung, bemerkung, notizen
sheet-header-words = ist, kann, trägt, farbe, größe, groesse, gewicht, beine, haare, haarfarbe,
    augen, geschlecht, lebensraum, nahrung, länge, höhe, vorname, hat, form, alter, tier
sheet-covers = deckblatt, hinweise, anleitung, inhalt, liesmich
