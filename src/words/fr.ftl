### French. Model-translated: corrections are welcome. en.ftl explains the entries.

## Shared by the games

yes = oui
probably = probablement
unknown = je ne sais pas
probably-not = probablement pas
no = non
label-yes = Oui
label-probably = Probablement
label-unknown = Je ne sais pas
label-probably-not = Probablement pas
label-no = Non
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
things = { $count ->
        [one] { $figure } chose
       *[other] { $figure } choses
    }
questions = { $count ->
        [one] { $figure } question
       *[other] { $figure } questions
    }
turns = { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
score = Points : toi { $you }, moi { $me }
you-win = Tu as gagné !
i-win = J’ai gagné !
draw = Égalité !
undo = Annuler
play-again = Rejouer
teach-me = Apprends-moi
what-was-it = Qu’est-ce que c’était ?
bye = Au revoir !
thousands-mark = {"\u202F"}

## What players type

typed-yes = o, oui, ouais
typed-probably = p, probablement, plutôt oui, souvent, parfois
typed-unknown = nsp, je ne sais pas, je sais pas, aucune idée, peut-être, ça dépend
typed-probably-not = pn, probablement pas, plutôt non, rarement
typed-no = n, non, jamais
typed-back = retour, annuler
typed-quit = quitter
typed-why = pourquoi, pourquoi?, pourquoi ?
typed-help = aide
typed-articles = un, une, des, du, le, la, les, l
ask-fillers = est, ce, que, qu, c, il, elle, ils, a, t, peut, son, sa, ses, de, d, ça, ne, n, très,
    souvent, couleur, type
ask-denials = pas, non, jamais, sans
ask-kind = Est-ce une sorte de { $kind } ?

## The keys that press a page's buttons

key-yes = o
key-probably = p
key-unknown = d
key-probably-not = r
key-no = n
key-undo = z
key-again = r
key-peek = v
key-high = h
key-correct = c
key-low = b

## Drawings, and the printed key

drawing-title = Un arbre de questions qui mène à { $things }
drawing-more = { $count } de plus
key-title = Clé de détermination : { $name }
key-how = Commence au 1. Choisis la proposition qui convient, a ou b, et suis-la jusqu’à un nom. Le nombre entre parenthèses est l’étape d’où tu viens.
key-twins = Cette clé ne distingue pas les noms cités ensemble.
key-go-to = aller au { $number }

## Twenty Questions

think-of-anything = Pense à n’importe quoi.
think-of-something = Pense à quelque chose.
think-of-one = Pense à l’une des { $count } choses que je connais ({ $first } … { $last }).
think-in-theme = Pense à quelque chose du thème « { $theme } ».
turns-to-guess = J’ai { turns } pour deviner.
turn = Tour { $number } sur { $turns }
sure = { $percent } de certitude
guess = Est-ce ceci : { $thing } ?
guess-no-kind = Est-ce simplement ceci, sans autre précision : { $thing } ?
described = { $thing } ({ $description })
twins = Aucune de mes questions ne distingue ces choses : { $things }.
you-said = Ta réponse : { $you }
you-said-but = Ta réponse : { $you } ; d’habitude : { $usual }
still-lost = Je ne trouve toujours pas.
could-not-get-it = Je n’ai pas trouvé.
do-you-mean = Veux-tu dire ceci : { $thing } ?
misfit = Je connais « { $thing } », mais tes réponses ne correspondent pas.
twin = Je ne sais rien qui distingue « { $thing } » de « { $twin } ».
twin-question = Quelle question, par oui ou non, le ferait ?
nothing-to-undo = Il n’y a encore rien à annuler.
name-empty = Le nom est vide.
question-empty = La question est vide.
name-slip = Ce n’est pas un nom. Écris ce à quoi tu pensais.
question-slip = Ce n’est pas une question. Écris-en une à laquelle on répond par oui ou non.
lesson-new = C’est nouveau pour moi. Je retiendrai « { $thing } ».
lesson-known = Merci. Je connais mieux « { $thing } » maintenant.
lesson-found = Chaque partie m’en apprend un peu plus.
lesson-pending = Merci. J’apprendrai de cette partie quand mon responsable l’aura relue.
lesson-rejected = Mon responsable a choisi de ne pas garder cette leçon.
lesson-not-kept = Je n’ai nulle part où garder les leçons : je n’ai donc rien appris de cette partie.
lesson-not-sent = Je n’ai rien appris de cette partie.
lesson-failed = Je n’ai pas pu apprendre de cette partie : { $reason }.

## Twenty Questions at a terminal

keys-question = { $prompt } (o/p/nsp/pn/n)
keys-yes-or-no = { $prompt } (o/n)
keys-text = { $prompt } (ENTRÉE pour passer)
legend =
    Réponds o (oui), p (probablement), nsp (je ne sais pas), pn (plutôt non) ou n (non).
    Tu peux aussi écrire retour, pourquoi, aide ou quitter.
legend-guess = Ici, réponds o ou n. Tu peux aussi écrire retour, pourquoi, aide ou quitter.
legend-yes-or-no = Réponds o ou n. Tu peux aussi écrire retour ou quitter.
help =
    {"  "}o    oui
      p    probablement, souvent, parfois
      nsp  je ne sais pas, peut-être, ça dépend
      pn   plutôt non, rarement
      n    non
      retour    reprendre ta dernière réponse, même après la fin de la partie
      pourquoi  voir ce que je pense pour l’instant
      quitter   arrêter de jouer
    Une ou deux erreurs ne m’arrêteront pas.
likeliest = Le plus probable pour l’instant :
for-thing = Pour « { $thing } » :
against-it = Contre :
keep-trying = Puis-je continuer à chercher ?
which-one = À quoi penses-tu, en un mot ou deux, comme « mon chat » ?
twin-answer = Et pour « { $thing } », la réponse est-elle oui ?
got-it = Trouvé : { $thing }, en { turns } !
clues = Ce qui m’a mis sur la voie :
surprises = Certaines de tes réponses m’ont surpris :
themes-on-offer = Pour t’en tenir à un thème, ajoute --theme et l’un de ceux-ci : { $themes }.
ask-again = On rejoue ?

## Twenty Questions on a page

keep-in-mind = Garde ton idée en tête
guess-sure = Je crois que j’ai trouvé
guess-unsure = Je tente ma chance
guess-right = Oui, c’est ça !
theme = Thème : { $theme }
peek = Voir mes intuitions
tell-me = Dis-le-moi
suggestions = { $count ->
        [one] { $count } suggestion ci-dessous
       *[other] { $count } suggestions ci-dessous
    }
play-on = Laisse-moi continuer
new-game = Nouvelle partie
one-of-these = Veux-tu dire l’une de ces choses ?
mean-known = Oui : { $thing }
mean-new = Non, je veux dire : { $thing }
mean-another = Non, c’est autre chose
another-label = Ou est-ce autre chose du même nom ? Précise, comme « mon chat ».
retype = Changer le nom
tell-apart = Aide-moi à les distinguer.
twin-legend = Et la réponse pour « { $thing } » ?
skip-question = Passer la question
found = Trouvé en { turns } !
found-late = Enfin trouvé, en { turns }.
not-found = C’était donc ça !
what-i-know-of-it = Ce que j’en sais
heading-clues = Ce qui m’a mis sur la voie
heading-surprises = Les réponses qui m’ont surpris

## You ask

reverse-thinking = Je pense à quelque chose.
reverse-how = Pose-moi des questions par oui ou non, ou tente une réponse. Tu as { turns }.
reverse-openings = Tu peux commencer par :
reverse-fitting = { $count ->
        [one] Il reste { $figure } chose possible
       *[other] Il reste { $figure } choses possibles
    }
reverse-opposite = Je l’ai compris comme le contraire de « { $question } »
reverse-repeat = Tu l’as déjà demandé.
reverse-unknown = Je ne saurais pas dire.
reverse-unsure = Tu veux dire l’une de celles-ci ?
reverse-unsure-one = Tu veux dire ceci ?
reverse-not-understood = Je ne connais pas ça. Essaie avec d’autres mots.
reverse-free = Cela ne compte pas comme un tour.
reverse-hint = Essaie de demander ceci :
reverse-no-hint = Je n’ai plus de question utile. Tente une réponse !
reverse-last-turn = C’est ton dernier tour : tente une réponse !
reverse-empty = Écris une question, ou ta réponse.
reverse-facts = Ce que tu sais déjà
reverse-no-facts = Rien pour l’instant.
reverse-found = Tu as trouvé en { turns } !
reverse-out-of-turns = Tu n’as plus de tours.
reverse-gave-up = Voici mon secret.
reverse-it-was = Je pensais à ceci : { $thing }.
reverse-best = La question la plus utile
reverse-narrowed = de { $before } choses à { $after }
reverse-disputed = Tu dis : { $answer }.
daily = Énigme du jour
daily-about = Aujourd’hui, c’est la même chose pour tout le monde.
daily-played = Tu as déjà joué cette énigme, et c’est ton premier résultat qui compte.
daily-streak = Jours de suite : { $length } (record : { $best })
match-round-yours = Manche { $number } · Tu demandes
match-round-mine = Manche { $number } · Je demande
match-about = Tu trouves ma chose, puis je trouve la tienne. Le moins de tours l’emporte, et un échec en vaut { $miss }.
match-my-turn = À moi maintenant. Pense à quelque chose, et garde-le pour toi.
match-stumped = Je sèche !
match-yours-now = Tes tours dans cette manche
match-mine-now = Mes tours dans cette manche

## You ask, at a terminal

reverse-legend = Tu peux aussi écrire indice, liste, j’abandonne, aide ou quitter.
reverse-help =
    {"  "}1, 2, …      poser l’une des questions que j’ai proposées
    {"  "}indice       recevoir une bonne question, sans perdre de tour
    {"  "}liste        voir ce que tu sais déjà
    {"  "}j’abandonne  voir ce que c’était
    {"  "}quitter      arrêter de jouer
typed-hint = indice
typed-list = liste
typed-give-up = j’abandonne, abandonner
reverse-prompt = Ta question :
reverse-dispute-how = Si l’une de mes réponses était fausse, écris son numéro.
reverse-indisputable = Ce tour n’a pas de réponse que je puisse changer.
reverse-yes-or-no = Réponds o ou n.
match-ready = Appuie sur ENTRÉE pour commencer.
match-ask-again = On joue une autre manche ?
match-results =
    RÉSULTATS
    { hilo-rounds-played } : { $rounds }
match-averages =
    Ma moyenne de tours par manche : { $me }
    Ta moyenne de tours par manche : { $you }

## You ask, on a page

reverse = À toi
reverse-label = Ta question, ou ta réponse
reverse-ask = Demander
reverse-get-hint = Un indice
reverse-give-up = J’abandonne
reverse-give-up-sure = Abandonner, et voir ce que c’était ?
reverse-answers = Mes réponses
reverse-dispute = C’est faux
reverse-dispute-sure = M’apprendre que la réponse à « { $question } » est « { $answer } » ?
reverse-expired = Cette partie est terminée.
daily-copy = Copier mon résultat
daily-copied = Copié !
daily-another = En jouer une autre
match = Duel
match-go-on = Continuer le duel
match-round-won = La manche { $number } est pour toi.
match-round-lost = La manche { $number } est pour moi.
match-round-drawn = La manche { $number } est nulle.
match-yours-mean = Tes tours par manche
match-mine-mean = Mes tours par manche
match-yours = Tes tours
match-mine = Mes tours
home-reverse = Je pense à quelque chose, et tu poses les questions avec tes mots.
home-daily = Un secret par jour, le même pour tout le monde. Garde ta série.
home-match = Chacun son tour. Qui aura besoin de moins de questions ?

## HiLo, as the assignment words it

hilo-selected = J’ai choisi un nombre de { $min } à { $max }.
hilo-enter-guess = Écris ton essai
hilo-bad-guess = Ton nombre doit être entre { $min } et { $max }. Réessaie. Cet essai ne compte pas.
hilo-guess-high = C’est trop haut.
hilo-guess-correct = Tu as trouvé !
hilo-guess-low = C’est trop bas.
hilo-tries = { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
hilo-you-found = Le nombre était { $number } ; tu l’as trouvé en { $tries }.
hilo-you-ran-out = Dommage, tu n’as plus d’essais.
hilo-number-was = Le nombre était { $number }.
hilo-next-guess = Mon prochain essai est
hilo-my-guess = { hilo-next-guess } { $guess }.
hilo-i-found = J’ai trouvé en { $tries }.
hilo-i-ran-out = Dommage, je n’ai plus d’essais.
hilo-rounds-played = Manches jouées

## HiLo, beyond the assignment

hilo-no-waste = Conseil : aucun de tes essais n’a gaspillé d’information.
hilo-remark = Conseil : l’essai { $turn } ({ $guess }) { $fault }. Le mieux était { $best }.
hilo-uneven = a coupé inégalement de { $first } à { $last }, ce qui coûte { $loss } essais en moyenne
hilo-wasted = était inutile : le nombre devait être entre { $first } et { $last }
hilo-wasted-last = était inutile : le nombre devait être { $first }
hilo-lies-allowed = Tu peux mentir dans tes réponses (au plus : { $lies }), mais ne nie jamais un essai juste.
hilo-no-lies = Toutes tes réponses étaient vraies.
hilo-lie = La réponse { $turn } était fausse. Tu as dit : { $claim }.
hilo-claim = { $reply ->
        [high] { $guess } était trop haut
        [low] { $guess } était trop bas
       *[correct] { $guess } était juste
    }
hilo-clash-range = C’est impossible. Tu as dit : { $claims }, mais les nombres vont de { $min } à { $max }.
hilo-clash-pair = Ces deux réponses se contredisent. Tu as dit : { $claims }.
hilo-clash-lies = Aucun nombre ne convient à ces réponses, même avec les mensonges permis ({ $lies }). Tu as dit : { $claims }.
hilo-i-stop = Alors aucun nombre ne convient. Je me compte { $tries }.

## HiLo on a page

hilo = Plus ou moins
hilo-round-yours = Manche { $number } · Tu devines
hilo-round-mine = Manche { $number } · Je devine
hilo-tries-used = Essais utilisés : { $used } sur { $tries }.
hilo-guess = Essayer
hilo-select = À mon tour. Choisis un nombre de { $min } à { $max } et garde-le pour toi.
hilo-ready = J’ai un nombre
hilo-my-guess-is = Mon essai est
hilo-high = Trop haut
hilo-high-hint = descends
hilo-correct = Juste
hilo-correct-hint = c’est ça
hilo-low = Trop bas
hilo-low-hint = monte
hilo-reply = { $reply ->
        [high] trop haut
        [low] trop bas
       *[correct] juste
    }
hilo-from = De
hilo-to = à
hilo-left = { $count ->
        [one] il reste { $figure } nombre
       *[other] il reste { $figure } nombres
    }
hilo-hold-on = Un instant.
hilo-take-back = Quelle réponse retires-tu ?
hilo-let-stand = Aucune
hilo-trail = Essais jusqu’ici
hilo-yours-now = Tes essais dans cette manche
hilo-mine-now = Mes essais dans cette manche
hilo-yours-mean = Tes essais par manche
hilo-mine-mean = Mes essais par manche
hilo-again = Jouer une autre manche
hilo-finish = Voir les résultats
hilo-heading-results = Résultats
hilo-new-match = Nouvelle partie
hilo-round = Manche
hilo-yours = Tes essais
hilo-mine = Mes essais
hilo-rules = Changer les règles ou demander des conseils
hilo-rule-max = Nombres de 1 à
hilo-rule-lies = Mensonges permis par manche
hilo-rule-strategy = Ma façon de jouer
hilo-rule-halve = Par moitiés : toujours le milieu
hilo-rule-mixed = Varié : aucun nombre n’est à l’abri
hilo-rule-coach = Conseille-moi sur mes essais
hilo-start = Commencer une nouvelle partie
hilo-bad-max = Le plus grand nombre doit être un entier de 1 à 10^18, en chiffres.
hilo-expired = Cette partie est terminée.
hilo-expired-why = Son adresse est abîmée, ou date d’avant le dernier démarrage du serveur.

## The classic game, as the assignment words it

classic-won = Super ! J’ai trouvé !

## The classic game, beyond the assignment

classic-just-guessed = Je viens de proposer « { $thing } », et tu as répondu non.
classic-already-known = Je connais déjà « { $thing } » : répondre { $answer } à « { $question } » a mené ailleurs.

## The classic game on a page

classic = Le jeu classique
classic-alive = Est-ce vivant ?
classic-edible = Est-ce que ça se mange ?
classic-flying = Est-ce que ça vole ?
classic-bicycle = vélo
classic-pizza = pizza
classic-crocodile = crocodile
classic-owl = hibou
classic-think = Pense à quelque chose
classic-guessing = Attends, ne me dis rien
classic-so-sure = Oh non, j’y croyais tellement…
classic-which-question = Quelle question donne oui pour cela, et non pour « { $guess } » ?
classic-skip = Passer
classic-taught = Maintenant, je connais
classic-your-tree = Ton arbre
classic-size = { $things }, { $questions } de profondeur
classic-now-knows = Ton arbre connaît maintenant { $things }.
classic-picture = L’arbre, avec ton chemin éclairé
classic-whole = Voir l’arbre entier
classic-path-only = Voir seulement mon chemin
classic-outline = Le lire sous forme de plan
classic-files = Le télécharger, charger un fichier ou recommencer
classic-format = Format
classic-download = Télécharger
classic-file = Un fichier d’arbre, dans l’un de ces formats
classic-load = Charger
classic-first = Repartir du premier arbre
classic-bare = Repartir d’une seule chose
classic-replaces = Cela remplace ton arbre, avec tout ce que tu lui as appris. Continuer ?
classic-no-script = Sans JavaScript, ton arbre ne dure que tant que tu restes dans ce jeu. Télécharge-le pour le garder.
classic-too-large = la page accepte un arbre d’au plus { $bytes } octets ; qgame en joue de plus grands
classic-unreadable = l’arbre gardé par ton navigateur est illisible ({ $fault })
classic-no-file = choisis d’abord un fichier
classic-empty-file = il est vide
classic-not-loaded = ce fichier n’a pas été chargé, et ton arbre est inchangé : { $fault }

## What stands around every page, and what its script says

description = Pense à n’importe quoi, et je le devinerai.
skip-to-page = Aller au contenu
sections = Rubriques
section-twenty = { $twenty }Questions
section-twenty-start = Vingt{" "}
section-classic = Classique
section-knowledge = Savoir
for-the-owner = Administration
the-api = L’API
unreachable = Je n’arrive pas à joindre le serveur. Rien n’est perdu : réessaie dans un instant.
tree-unstored = Ce navigateur ne gardera pas ton arbre. Télécharge-le pour le conserver.
tree-unrestored = Ce n’est pas ton arbre : je n’ai pas pu joindre le serveur pour l’afficher. Le tien est intact, et chaque bouton réessaie.
tree-changed = Ton arbre a changé dans un autre onglet : cette leçon n’a donc pas été ajoutée. Le voici tel qu’il est.
refusal-missing = J’ai cherché partout.
refusal-busy = Un instant, s’il te plaît.
refusal-barred = Je ne peux pas l’autoriser.
refusal-other = Cela n’a pas marché.
go-to-start = Aller à l’accueil
damaged-address = l’adresse de cette partie est tronquée ou abîmée

## The front page

home-title-anything = Pense à n’importe quoi
home-title-something = Pense à quelque chose
home-heading = Pense à { $what }
home-anything = n’importe quoi.
home-something = quelque chose.
home-pick = Choisis l’une des { $count } choses que je connais ({ $first } … { $last }).
home-examples = Un manchot, une crêpe, la Lune.
home-turns = J’ai { turns } pour deviner, et une ou deux erreurs ne m’arrêteront pas.
home-start = J’ai mon idée
home-themes = Ou choisis un thème
home-hilo = Tu devines mon nombre, puis je devine le tien. Tu peux même mentir.
home-classic = Un arbre de questions rien qu’à toi. Bats-le et regarde-le grandir.
home-knowledge = Parcours les { $count } choses et vois lesquelles se ressemblent le plus.

## A game in one file

waking = Un instant…
needs-script = Ce jeu tourne dans ton navigateur et a besoin de JavaScript. Si ceci est un aperçu, ouvre le fichier dans un navigateur.
cannot-run = Le jeu n’a pas pu démarrer. Recharge la page ou ouvre-la dans un navigateur plus récent.
unkept = Ce navigateur ne garde pas les leçons : elles seront perdues à ton départ. Tu peux les enregistrer dans un fichier, sous « { your-lessons } ».
trial-unkept = Ceci est un essai, rien n’est gardé. Ferme cet onglet pour continuer à créer ton jeu.
licences = Licences
file-too-large = Ce fichier est trop gros : le maximum est de { $kilobytes } Ko.
your-lessons = Tes leçons
lessons-about = Ce que tu apprends à ce jeu reste dans ce navigateur. Enregistre-le dans un fichier pour en garder une copie ou l’emporter sur un autre appareil.
lessons-count = { $count ->
        [one] { $figure } leçon
       *[other] { $figure } leçons
    }
lessons-save = Enregistrer dans un fichier
lessons-forget = Tout oublier
lessons-forget-sure = Oublier toutes les leçons que ce navigateur garde pour ce jeu ?
lessons-file = Un fichier de leçons enregistrées
lessons-load = Charger
lessons-loaded = { $count ->
        [0] Ce fichier n’a aucune leçon nouvelle pour moi.
        [one] J’ai ajouté 1 leçon.
       *[other] J’ai ajouté { $count } leçons.
    }
lessons-not-loaded = ce fichier n’a pas été chargé, et tes leçons sont inchangées : { $fault }
home-link = Le lien de la maison
home-link-about = Quiconque scanne le code ou suit le lien joue ici, et enseigne sans relecture.
home-link-code = Le lien de la maison en code QR

## Make your own

make = Crée le tien
home-make = Transforme un tableau en jeu, dans un seul fichier à distribuer.
make-about = Donne-moi un tableau avec une ligne par chose et un titre à chaque colonne, et je ferai des colonnes des questions.
make-stays-here = Il ne quitte jamais cet appareil.
make-goes-to-server = Le serveur le lit et ne garde rien.
make-file = Dépose un tableau ici
make-file-kinds = D’Excel (xlsx), de LibreOffice (ods), ou tout fichier CSV.
make-read-file = Lire le fichier
make-cells = Ou colle ses cellules
make-cells-example =
    animal{"\u0009"}pattes{"\u0009"}pond des œufs
    poule{"\u0009"}2{"\u0009"}oui
    vache{"\u0009"}4{"\u0009"}non
make-read-cells = Lire les cellules
make-example = Essayer un exemple
make-example-title = Oiseaux des jardins
make-untitled = Mon jeu
make-no-sheet = choisis un fichier ou colle des cellules
make-not-read = ce tableau n’a pas été lu : { $fault }
make-too-many = il donne plus de { $count } réponses, trop pour une page ; guesswork export l’accepte
make-made = { $things }, { $questions }
make-another = Utiliser un autre tableau
make-title = Le titre du jeu
make-play = Y jouer
make-download = Télécharger le jeu
make-hand-out = Le téléchargement est un seul fichier, qui s’ouvre d’un double clic et se passe d’internet. Envoie-le par courriel ou mets-le sur une clé.
make-twins = Jumeaux
make-twins-about = Aucune question ne distingue ces choses. Ajoute une colonne où elles diffèrent.
make-problems = Cellules à vérifier
make-columns = Tes colonnes
make-columns-about = Appuie sur une formulation pour la changer. {"{}"} représente la valeur d’une cellule.
make-names = Les noms des choses
make-left-out = Écartée
make-leave-out = Écarter
make-bring-back = Rétablir
make-wording = La formulation de la question
make-keep = Garder
make-questions = Ce que je demanderai
make-more = et { $count } de plus

## Looking through the knowledge

what-i-know = Ce que je sais
search = Chercher
search-things = Chercher parmi les choses
search-questions = Chercher parmi les questions
look-for-thing = Cherche une chose
look-for-question = Cherche une question
no-such-thing = Je ne connais encore rien de tel.
no-such-question = Je ne connais pas encore cette question.
results-found = Résultat : { $results }
pages = Pages
page-previous = Précédente
page-next = Suivante
page-number = Page { $number } sur { $pages }
also-called = Autres noms : { $names }.
taught-by-player = On me l’a appris dans une partie.
thought-of = { $count ->
        [one] On y a pensé dans { $count } partie.
       *[other] On y a pensé dans { $count } parties.
    }
most-like = Ce qui s’en approche le plus
no-answers = Je ne connais pas encore de réponses pour cela.
people-differ = Les avis diffèrent

## A sheet's questions

sheet-ask-yes-no = { $label } ?
sheet-ask-value = { $label } : { $value } ?
sheet-ask-after-question = { $question } { $value } ?
sheet-more-than = plus de { $number }
sheet-after-year = après { $year }
sheet-year-before-era = { $year } av. J.-C.
sheet-decimal-mark = ,

## The words by which a sheet is read

sheet-yes = oui, vrai, toujours
sheet-usually = probablement, souvent, généralement
sheet-sometimes = parfois, peut-être, ça dépend
sheet-rarely = probablement pas, rarement
sheet-no = non, faux, jamais
sheet-unknown = inconnu, inconnue, je ne sais pas
sheet-none = aucun, aucune, rien, sans
sheet-and = et/ou, et, ou
sheet-colours = blanc, bleu, brun, gris, jaune, marron, noir, orange, rose, rouge, vert, violet
sheet-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre,
    novembre, décembre
sheet-least = mini, minimal, minimale
sheet-most = maxi, maximal, maximale
sheet-name-headers = nom
sheet-trait-headers = caractère, caractéristique, critère, attribut
sheet-identifier-headers = identifiant, lien, remarques
sheet-header-words = est, peut, prénom, prenom, couleur, taille, poids, yeux, cheveux, sexe, espèce,
    famille, pattes, lunettes, pays, personnage
sheet-covers = lisez-moi, couverture, sommaire, mode d'emploi
