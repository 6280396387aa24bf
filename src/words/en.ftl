### Everything that a player reads, in English. The syntax is Fluent's: https://projectfluent.org

## Shared by the games

yes = yes
probably = probably
unknown = don't know
probably-not = probably not
no = no
label-yes = Yes
label-probably = Probably
label-unknown = Don’t know
label-probably-not = Probably not
label-no = No
list-and = { $others } and { $last }
list-or = { $others } or { $last }
things = { $count ->
        [one] { $figure } thing
       *[other] { $figure } things
    }
questions = { $count ->
        [one] { $figure } question
       *[other] { $figure } questions
    }
turns = { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
score = Score: You { $you }, Me { $me }
you-win = You win!
i-win = I win!
draw = It is a draw!
undo = Undo
play-again = Play again
teach-me = Teach me
what-was-it = What was it?
bye = Bye!
thousands-mark = ,

## What players type, parted by commas. Capitals and accents do not matter, and English always works.

typed-yes = y, yes, yeah, yep
typed-probably = p, probably, usually, mostly, often, sometimes, i think so
typed-unknown = d, don't know, i don't know, do not know, idk, dunno, unknown, not sure, unsure,
    maybe, depends, it depends, skip
typed-probably-not = pn, probably not, rarely, unlikely, not really, not usually
typed-no = n, no, nope, never
typed-back = b, back, undo
typed-quit = q, quit, exit
typed-why = w, why, why?
typed-help = h, help, ?
# What may stand before the name of a known thing.
typed-articles = a, an, the
# Words that add nothing to a question that a player types, and words that deny it.
ask-fillers = usually, often, generally, typically, normally, commonly, mostly, mainly, primarily,
    frequently, regularly, ever, really, actually, very, quite, rather, relatively, fairly, also, just,
    still, currently, naturally, most, some, any, my, your, our, so, ok, okay, well, hmm, um, uh, hey,
    please, maybe, perhaps, possibly, probably, basically, considered, considered to be, in general,
    a kind of, a type of, a sort of, a form of, kind of, type of, sort of, form of, some kind of,
    some type of, some sort of, of some kind, of some sort, of any kind, of sorts, piece of, able to,
    at all, at least partly, partly, partially, in any way, somehow, for the most part, tend to, likely to,
    would you say, do you think, tell me, by any chance, in real life, lol, tho, though, anyway
ask-denials = not, no, never, non
ask-kind = Is it a kind of { $kind }?

## The keys that press a page's buttons: one letter from a to z each.

key-yes = y
key-probably = p
key-unknown = d
key-probably-not = r
key-no = n
key-undo = u
key-again = a
key-peek = w
key-high = h
key-correct = c
key-low = l

## Drawings, and the printed key

drawing-title = A tree of questions that leads to { $things }
drawing-more = { $count } more guesses
key-title = Key to { $name }
key-how = Start at 1. Choose the lead that fits, a or b, and follow it until you reach a name. The number in brackets is the step that you came from.
key-twins = Names that are listed together cannot be told apart by this key.
key-go-to = go to { $number }

## Twenty Questions

think-of-anything = Think of anything.
think-of-something = Think of something.
think-of-one = Think of one of the { $count } things that I know, from { $first } to { $last }.
think-in-theme = Think of something in the theme "{ $theme }".
turns-to-guess = I have { turns } to guess it.
turn = Turn { $number } of { $turns }
sure = { $percent } sure
# A question mark is added if there is none. Only in English does a name come with an article.
guess = Is it { $thing }
guess-no-kind = Is it just { $thing }, and no particular kind?
described = { $thing } ({ $description })
twins = No question of mine tells these apart: { $things }.
you-said = You said { $you }
you-said-but = You said { $you }; the usual answer is { $usual }
still-lost = I still do not have it.
could-not-get-it = I could not get it.
do-you-mean = Do you mean { $thing }?
misfit = I know { $thing }, but your answers do not fit.
twin = I know nothing that tells { $thing } from { $twin }.
twin-question = What yes-or-no question would?
nothing-to-undo = There is nothing to take back yet.
name-empty = The name is empty.
question-empty = The question is empty.
name-slip = That is not a name. Type what you were thinking of.
question-slip = That is not a question. Type one that is answered yes or no.
lesson-new = That is new to me. I will remember { $thing }.
lesson-known = Thank you. I know { $thing } better now.
lesson-found = Every game makes me a little sharper.
lesson-pending = Thank you. I will learn from this game once my owner has reviewed it.
lesson-rejected = My owner chose not to keep this lesson.
lesson-not-kept = I have nowhere to keep lessons, so I have not learned from this game.
lesson-not-sent = I have not learned from this game.
lesson-failed = I could not learn from this game: { $reason }.

## Twenty Questions at a terminal

keys-question = { $prompt } (y/p/d/pn/n)
keys-yes-or-no = { $prompt } (y/n)
keys-text = { $prompt } (RETURN to skip)
legend =
    Answer y (yes), p (probably), d (don't know), pn (probably not) or n (no).
    You can also type back, why, help or quit.
legend-guess = A guess takes y or n. You can also type back, why, help or quit.
legend-yes-or-no = Please answer y or n. You can also type back or quit.
help =
    {"  "}y   yes
      p   probably, usually, sometimes
      d   don't know, maybe, it depends
      pn  probably not, rarely
      n   no
      back  take your last answer back, even after the game has ended
      why   see what I think so far
      quit  stop playing
    A wrong answer or two will not stop me.
likeliest = The likeliest so far:
for-thing = For { $thing }:
against-it = Against it:
keep-trying = May I keep trying?
which-one = What is yours, in a word or two, such as "my cat"?
twin-answer = And for { $thing }, is the answer yes?
got-it = Got it: { $thing }, in { turns }!
clues = What gave it away:
surprises = Some of your answers surprised me:
themes-on-offer = To keep to a theme, add --theme and one of: { $themes }.
ask-again = Play again?

## Twenty Questions on a page

keep-in-mind = Keep your thing in mind
guess-sure = I think I have it
guess-unsure = Let me take a chance
guess-right = Yes, that’s it!
theme = Theme: { $theme }
peek = Peek at my hunches
tell-me = Tell me
suggestions = { $count ->
        [one] 1 suggestion below
       *[other] { $count } suggestions below
    }
play-on = Let me keep trying
new-game = New game
one-of-these = Do you mean one of these?
mean-known = Yes, { $thing }
mean-new = No, I mean { $thing }
mean-another = No, mine is another
another-label = Or is yours another of that name? Say which, such as “my cat”.
retype = Change the name
tell-apart = Help me tell them apart.
twin-legend = And the answer for { $thing }?
skip-question = Skip the question
found = Got it in { turns }!
found-late = Got it at last, in { turns }.
not-found = So that was it!
what-i-know-of-it = What I know of it
heading-clues = What gave it away
heading-surprises = Answers that surprised me

## You ask

reverse-thinking = I am thinking of something.
reverse-how = Ask me yes-or-no questions, or make a guess. You have { turns }.
reverse-openings = You could start with:
reverse-fitting = { $count ->
        [one] 1 thing still fits
       *[other] { $figure } things still fit
    }
reverse-opposite = I took that as the opposite of “{ $question }”
reverse-repeat = You have asked that already.
reverse-unknown = I cannot say.
reverse-unsure = Do you mean one of these?
reverse-unsure-one = Do you mean this?
reverse-not-understood = I do not know that one. Try other words.
reverse-free = That used no turn.
reverse-hint = Try asking this:
reverse-no-hint = No question of mine would help now. Make a guess!
reverse-last-turn = This is your last turn, so make a guess!
reverse-empty = Type a question, or a guess.
reverse-facts = What you know so far
reverse-no-facts = Nothing yet.
reverse-found = You got it in { turns }!
reverse-out-of-turns = You have run out of turns.
reverse-gave-up = Here is my secret.
reverse-it-was = I was thinking of { $thing }.
reverse-best = The question that told most
reverse-narrowed = from { $before } things to { $after }
reverse-disputed = You say { $answer }.
daily = Daily puzzle
daily-about = Everyone gets the same thing today.
daily-played = You have played this puzzle, and your first result stands.
daily-streak = Days in a row: { $length } (best: { $best })
match-round-yours = Round { $number } · You ask
match-round-mine = Round { $number } · I ask
match-about = You find my thing, then I find yours. Fewer turns wins, and a miss counts as { $miss }.
match-my-turn = My turn now. Think of something, and keep it to yourself.
match-stumped = You have stumped me!
match-yours-now = Your turns this round
match-mine-now = My turns this round

## You ask, at a terminal

reverse-legend = You can also type hint, list, give up, help or quit.
reverse-help =
    {"  "}1, 2, …  ask one of the questions that I offered
    {"  "}hint     get a good question, which uses no turn
    {"  "}list     see what you know so far
    {"  "}give up  see what it was
    {"  "}quit     stop playing
typed-hint = hint, clue
typed-list = list
typed-give-up = give up, i give up, giveup
reverse-prompt = Your question:
reverse-dispute-how = If one of my answers was wrong, type its number.
reverse-indisputable = That turn has no answer that I could change.
reverse-yes-or-no = Please answer y or n.
match-ready = Press RETURN when you are ready.
match-ask-again = Play another round?
match-results =
    RESULTS
    { hilo-rounds-played } : { $rounds }
match-averages =
    Average number of turns/round for me : { $me }
    Average number of turns/round for you : { $you }

## You ask, on a page

reverse = You ask
reverse-label = Your question or guess
reverse-ask = Ask
reverse-get-hint = Give me a hint
reverse-give-up = I give up
reverse-give-up-sure = Give up, and see what it was?
reverse-answers = My answers
reverse-dispute = That’s wrong
reverse-dispute-sure = Teach me that the answer to “{ $question }” is { $answer }?
reverse-expired = That game is over.
daily-copy = Copy my result
daily-copied = Copied!
daily-another = Play another
match = Match
match-go-on = On with the match
match-round-won = You take round { $number }.
match-round-lost = I take round { $number }.
match-round-drawn = Round { $number } is a draw.
match-yours-mean = Your turns a round
match-mine-mean = My turns a round
match-yours = Your turns
match-mine = My turns
home-reverse = I think of something, and you ask in your own words.
home-daily = One secret a day, the same for everyone. Keep your streak going.
home-match = We take turns to ask. Who needs fewer questions?

## HiLo, as the assignment words it

hilo-selected = I have selected a number from { $min } to { $max }.
hilo-enter-guess = Enter your guess
hilo-bad-guess = Your guess should be between { $min } and { $max }. Please guess again. I will not count that as a guess.
hilo-guess-high = Your guess is high.
hilo-guess-correct = You got it!
hilo-guess-low = Your guess is low.
hilo-tries = { $count ->
        [one] 1 try
       *[other] { $count } tries
    }
hilo-you-found = The number was { $number }; you got it in { $tries }.
hilo-you-ran-out = Sorry, you ran out of tries.
hilo-number-was = The number was { $number }.
hilo-next-guess = My next guess is
hilo-my-guess = { hilo-next-guess } { $guess }.
hilo-i-found = I got it in { $tries }.
hilo-i-ran-out = Sorry, I ran out of tries.
hilo-rounds-played = Number of rounds played

## HiLo, beyond the assignment

hilo-no-waste = Coach: none of your guesses wasted information.
hilo-remark = Coach: guess { $turn } ({ $guess }) { $fault }. The best guess was { $best }.
hilo-uneven = split { $first } to { $last } unevenly, which wastes { $loss } guesses on average
hilo-wasted = was wasted: the number had to be from { $first } to { $last }
hilo-wasted-last = was wasted: the number had to be { $first }
hilo-lies-allowed = Up to { $lies } of your replies may be wrong, but never deny a correct guess.
hilo-no-lies = All your replies were true.
hilo-lie = Reply { $turn } was wrong: you said { $claim }.
hilo-claim = { $reply ->
        [high] { $guess } was too high
        [low] { $guess } was too low
       *[correct] { $guess } was correct
    }
hilo-clash-range = That cannot be true: you said { $claims }, but the range is { $min } to { $max }.
hilo-clash-pair = Those replies cannot both be true: you said { $claims }.
hilo-clash-lies = { $lies ->
        [one] No number fits those replies, even if 1 of them is wrong: you said { $claims }.
       *[other] No number fits those replies, even if { $lies } of them are wrong: you said { $claims }.
    }
hilo-i-stop = Then no number fits. I will count the { $tries } that I made.

## HiLo on a page

hilo = HiLo
hilo-round-yours = Round { $number } · You guess
hilo-round-mine = Round { $number } · I guess
hilo-tries-used = { $used } of { $tries } tries used.
hilo-guess = Guess
hilo-select = My turn now. Select a number from { $min } to { $max }, and keep it to yourself.
hilo-ready = I have a number
hilo-my-guess-is = My guess is
hilo-high = High
hilo-high-hint = go lower
hilo-correct = Correct
hilo-correct-hint = that’s it
hilo-low = Low
hilo-low-hint = go higher
hilo-reply = { $reply ->
        [high] high
        [low] low
       *[correct] correct
    }
hilo-from = From
hilo-to = to
hilo-left = { $count ->
        [one] 1 number left
       *[other] { $figure } numbers left
    }
hilo-hold-on = Hold on.
hilo-take-back = Which reply do you take back?
hilo-let-stand = None of them
hilo-trail = Guesses so far
hilo-yours-now = Your guesses this round
hilo-mine-now = My guesses this round
hilo-yours-mean = Your guesses a round
hilo-mine-mean = My guesses a round
hilo-again = Play another round
hilo-finish = See the results
hilo-heading-results = Results
hilo-new-match = New match
hilo-round = Round
hilo-yours = Your guesses
hilo-mine = My guesses
hilo-rules = Change the rules, or ask for a coach
hilo-rule-max = Numbers from 1 to
hilo-rule-lies = Lies that you may tell in a round
hilo-rule-strategy = How I play
hilo-rule-halve = Halve: always the middle
hilo-rule-mixed = Mixed: no number is safe
hilo-rule-coach = Coach me on my guesses
hilo-start = Start a new match
hilo-bad-max = The largest number must be a whole number from 1 to 10^18, in digits.
hilo-expired = That match is over.
hilo-expired-why = Its address is damaged, or is from before the server last started.

## The classic game, as the assignment words it

classic-won = Great! I got it!

## The classic game, beyond the assignment

classic-just-guessed = I just guessed { $thing }: answering no to that led away from it.
classic-already-known = I already know { $thing }: answering { $answer } to "{ $question }" led away from it.

## The classic game on a page

classic = The classic game
# The first tree: three questions and four things, none with a comma.
classic-alive = Is it alive?
classic-edible = Can you eat it?
classic-flying = Can it fly?
classic-bicycle = a bicycle
classic-pizza = a pizza
classic-crocodile = a crocodile
classic-owl = an owl
classic-think = Think of something
classic-guessing = Now, wait, don’t tell me
classic-so-sure = Oh, no, I was so sure…
classic-which-question = What question is a yes for it, and a no for { $guess }?
classic-skip = Skip
classic-taught = Now I know
classic-your-tree = Your tree
classic-size = { $things }, { $questions } deep
classic-now-knows = Your tree now knows { $things }.
classic-picture = The tree, with your path lit
classic-whole = See the whole tree
classic-path-only = See only my path
classic-outline = Read it as an outline
classic-files = Download it, load a file, or start over
classic-format = Format
classic-download = Download
classic-file = A tree file, in any of those formats
classic-load = Load
classic-first = Start over from the first tree
classic-bare = Start over from one guess
classic-replaces = This replaces your tree, with all that you have taught it. Go on?
classic-no-script = Without script, your tree lasts only while you stay in this game. Download it to keep it.
classic-too-large = the page holds a tree of at most { $bytes } bytes; qgame plays larger ones
classic-unreadable = the tree that your browser kept cannot be read ({ $fault })
classic-no-file = choose a file to load first
classic-empty-file = it is empty
classic-not-loaded = that file was not loaded, and your tree is as it was: { $fault }

## What stands around every page, and what its script says

description = Think of anything, and I will guess it.
skip-to-page = Skip to the page
sections = Sections
section-twenty = { $twenty }Questions
section-twenty-start = Twenty{" "}
section-classic = Classic
section-knowledge = Knowledge
for-the-owner = For the owner
the-api = The API
unreachable = I cannot reach the server. Nothing is lost: try again in a moment.
tree-unstored = This browser will not store your tree. Download it to keep it.
tree-unrestored = This is not your tree: I could not reach the server to show it. Yours is safe, and any button tries again.
tree-changed = Your tree changed in another tab meanwhile, so that lesson was not added. Here is the tree as it is now.
refusal-missing = I looked everywhere.
refusal-busy = One moment, please.
refusal-barred = I cannot let that in.
refusal-other = That did not work.
go-to-start = Go to the start
damaged-address = this game's address is cut short or damaged

## The front page

home-title-anything = Think of anything
home-title-something = Think of something
home-heading = Think of { $what }
home-anything = anything.
home-something = something.
home-pick = Pick one of the { $things } that I know, from { $first } to { $last }.
home-examples = A penguin, a pancake, the Moon.
home-turns = I have { turns } to guess it, and a wrong answer or two will not stop me.
home-start = I’ve thought of one
home-themes = Or pick a theme
home-hilo = You guess my number, then I guess yours. You may even lie.
home-classic = A tree of questions that is yours alone. Beat it, and watch it grow.
home-knowledge = Look through all { $things }, and see which are most alike.

## A game in one file

waking = One moment…
needs-script = This game runs in your browser, and needs JavaScript. If this is a preview, open the file in a browser.
cannot-run = The game could not run. Reload the page, or open it in a newer browser.
unkept = This browser will not store lessons, so nothing is kept once you leave. You can save them as a file, under “{ your-lessons }”.
trial-unkept = This is a trial, so nothing is kept. Close this tab to go on making your game.
licences = Licences
file-too-large = That file is too large: the most is { $kilobytes } KB.
your-lessons = Your lessons
lessons-about = What you teach this game stays in this browser. Save it as a file to keep a copy, or to take it to another device.
lessons-count = { $count ->
        [one] { $figure } lesson
       *[other] { $figure } lessons
    }
lessons-save = Save as a file
lessons-forget = Forget them all
lessons-forget-sure = Forget every lesson that this browser keeps for this game?
lessons-file = A file of saved lessons
lessons-load = Load
lessons-loaded = { $count ->
        [0] That file has no lesson that is new to me.
        [one] I have added 1 lesson.
       *[other] I have added { $count } lessons.
    }
lessons-not-loaded = that file was not loaded, and your lessons are as they were: { $fault }
home-link = The home link
home-link-about = Whoever scans the code or follows the link plays here, and teaches without review.
home-link-code = The home link as a QR code

## Make your own

make = Make your own
home-make = Turn a spreadsheet into a game, in one file to hand out.
make-about = Give me a spreadsheet with a row for each thing and a header over each column, and I will turn the columns into questions.
make-stays-here = It never leaves this device.
make-goes-to-server = The server reads it, and keeps nothing.
make-file = Drop a spreadsheet here
make-file-kinds = From Excel (xlsx), LibreOffice (ods), or any CSV file.
make-read-file = Read the file
make-cells = Or paste its cells
make-cells-example =
    animal{"\u0009"}legs{"\u0009"}lays eggs
    hen{"\u0009"}2{"\u0009"}yes
    cow{"\u0009"}4{"\u0009"}no
make-read-cells = Read the cells
make-example = Try an example
make-example-title = Garden birds
make-untitled = My game
make-no-sheet = choose a file, or paste some cells
make-not-read = that sheet was not read: { $fault }
make-too-many = it makes more than { $count } answers, which is too many for a page; guesswork export takes it
make-made = { $things }, { $questions }
make-another = Use another sheet
make-title = The game’s title
make-play = Play it
make-download = Download the game
make-hand-out = The download is one file that opens with a double click, and needs no internet. Mail it, or put it on a drive.
make-twins = Twins
make-twins-about = No question tells these apart. Add a column in which they differ.
make-problems = Cells to look at
make-columns = Your columns
make-columns-about = Press a wording to change it. {"{}"} and {"{a}"} stand for a cell’s value.
make-names = The names of the things
make-shown = Shown on each thing’s page
make-left-out = Left out
make-leave-out = Leave out
make-bring-back = Bring back
make-wording = The question’s wording
make-keep = Keep
make-questions = What I will ask
make-more = and { $count } more

## The identification key

section-identify = Identify
home-identify = { $which } Identify it
identify-which = Which { $subject }?
identify-which-one = Which one is it?
identify-how = Tick what you saw, in any order. A mistake rules nothing out.
identify-instead = Look for it in the key.
identify-again = Start again
identify-list = Full list
identify-printed = Printed key
identify-back = Back to the key
identify-characters = Characters
identify-find = Look for a character
identify-more = More characters ({ $count })
identify-aside = No help now ({ $count })
identify-settled = Those that are left agree on this.
identify-inapplicable = It does not apply to those that fit, or is not recorded.
identify-tick-all = Tick each one that you saw.
identify-clear = Clear
identify-apply = Apply
identify-fit = { $count ->
        [one] { $figure } of { $things } fits
       *[other] { $figure } of { $things } fit
    }
identify-none-fit = Nothing fits all of that
identify-misses = { $count ->
        [one] Near misses
       *[other] Off by { $count } observations
    }
identify-labelled = { $label }: { $value }
identify-seen = You saw
identify-usually = usually
identify-sometimes = sometimes
identify-rarely = rarely
identify-unrecorded = not recorded
identify-against = (not what you saw)
identify-compare = Compare
identify-pick = Compare { $thing }
identify-too-many = tick at most { $count } to compare
identify-side-by-side = Side by side
identify-different = Differences
identify-same = In common
identify-print = Print
identify-save = Save as text
identify-too-long = this page prints a key to at most { $count } things; tick a character or two first, or use guesswork export --to key
picture-link = Picture: { $link }
answers-in-game = Its answers in Twenty Questions

## Looking through the knowledge

what-i-know = What I know
search = Search
search-things = Search the things
search-questions = Search the questions
look-for-thing = Look for a thing
look-for-question = Look for a question
no-such-thing = I know no such thing yet.
no-such-question = I know no such question yet.
results-found = { $results } found
pages = Pages
page-previous = Previous
page-next = Next
page-number = Page { $number } of { $pages }
also-called = Also called { $names }.
taught-by-player = A player taught me this one.
thought-of = { $count ->
        [one] Thought of in 1 game.
       *[other] Thought of in { $count } games.
    }
most-like = Most like
no-answers = I know no answers for this yet.
people-differ = People differ

## A sheet's questions. A frame must fit any header and any value, so it has no gender or case.

sheet-ask-yes-no = { $label }: yes or no?
sheet-ask-value = { $label }: { $value }?
sheet-ask-after-question = { $question } Is it { $value }?
sheet-more-than = more than { $number }
sheet-after-year = after { $year }
sheet-year-before-era = { $year } BC
sheet-decimal-mark = .

## The words by which a sheet is read: in lower case, and parted by commas.

sheet-yes = yes, y, true, t, always
sheet-usually = probably, usually, often, mostly
sheet-sometimes = sometimes, maybe, partly, varies, depends
sheet-rarely = probably not, probably_not, rarely, seldom
sheet-no = no, n, false, f, never
sheet-unknown = unknown, don't know, not known
# A cell that is no to every value of its column.
sheet-none = none, nothing
# What joins the values of a list.
sheet-and = and/or, and, or, &
# Those of them that leave a choice, and the words beside which they do not.
sheet-or = and/or, or
sheet-beside-or = more, less, fewer, so, not
# What joins the ends of a span, as in "yellow to red", and the words after which it does not.
sheet-to = to, through
sheet-before-to = able, close, due, easy, endemic, hard, harmful, harmless, native, next, prone,
    related, resistant, similar, toxic, up, used
# States in their order. One that ends as it starts is a cycle.
sheet-orders = blue < green < yellow < orange < red < purple/violet, green < blue < purple/violet,
    blue < purple/violet < red, blue < purple/violet < pink, white < cream < yellow < orange,
    white < pink < red, white < grey/gray < black,
    tiny < small < medium < large/big < huge/giant, short < medium < long, short < medium < tall,
    low < medium/moderate < high, narrow < medium < broad/wide, thin < medium < thick,
    light < medium < heavy, pale/light < medium < dark, soft < medium < hard, slow < medium < fast,
    dry < moist/damp < wet, cold < cool < warm < hot, rare < uncommon < common < abundant,
    linear < lanceolate < ovate < round/orbicular,
    spring < summer < autumn/fall < winter < spring
sheet-colours = black, blue, brown, cream, gold, gray, green, grey, orange, pink, purple, red,
    silver, tan, violet, white, yellow
sheet-months = january, february, march, april, may, june, july, august, september, october,
    november, december
# What marks the two columns of a range, as in "Height min" and "Height max".
sheet-least = min, minimum, low, lower, lowest, from
sheet-most = max, maximum, high, higher, highest, upper, to
sheet-name-headers = name
# The first header of a sheet that has a row for each trait and a column for each thing.
sheet-trait-headers = feature, trait, attribute, characteristic, question
sheet-identifier-headers = id
# Words that are common in headers and show the language.
sheet-header-words = name
# Names of worksheets that hold no things.
sheet-covers = about, contents, cover, index, info, instructions, legend, metadata, notes, read me,
    readme

## Not to be translated: only the assignments' programs, and the built-in pack, show these.

other-games = More games: guesswork reverse, guesswork hilo, guesswork classic, or in a browser, guesswork serve --open.
hilo-tries-as-assigned = { $count } tries
hilo-my-turn = My turn now. Select a number and hit any key followed by a RETURN for my next guess.
hilo-did-i-get-it = Did I get it (1, 0, or -1)?
hilo-play-again = Do you want to play again (Enter Y or N)?
hilo-results =
    RESULTS
    { hilo-rounds-played } : { $rounds }
hilo-averages =
    Average number of guesses/round for me : { $me }
    Average number of guesses/round for you : { $you }
hilo-how-to-reply = Enter 1 if my guess is too high, 0 if it is correct, -1 if too low, or undo.
hilo-nothing-to-undo = There is no reply to take back yet.
hilo-y-or-n = Please enter Y or N.
hilo-take-back-which = Which reply do you take back ({ $choices })?
hilo-take-back-how = Enter the guess that got the wrong reply: { $choices }.
classic-question = { $question } (yes or no):
classic-wait = Now, wait, don't tell me - { $guess } (yes or no):
classic-lost = Oh, no, I was so sure...
classic-extra-question = What extra question could I have asked that would have identified { $name }?
classic-play-again = Would you like to play again (yes or no)?
classic-yes-or-no = Please answer yes or no.
classic-try-again = Sorry, { $fault }. Please try again.

# Questions that players type, which are understood in English alone.
ask-bigger = Is it bigger than { $thing }?
ask-either = { $one } Or: { $other }
ask-has-size = Does it have a size?
ask-first-letter = Does its name start with { $letter }?
ask-last-letter = Does its name end with { $letter }?
ask-any-letter = Does its name have { $letter } in it?
ask-vowel = a vowel
ask-consonant = a consonant
