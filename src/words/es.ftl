### Spanish. Model-translated: corrections are welcome. en.ftl explains the entries.

## Shared by the games

yes = sí
probably = probablemente
unknown = no sé
probably-not = probablemente no
no = no
label-yes = Sí
label-probably = Probablemente
label-unknown = No sé
label-probably-not = Probablemente no
label-no = No
list-and = { $others } y { $last }
list-or = { $others } o { $last }
things = { $count ->
        [one] { $figure } cosa
       *[other] { $figure } cosas
    }
questions = { $count ->
        [one] { $figure } pregunta
       *[other] { $figure } preguntas
    }
turns = { $count ->
        [one] 1 turno
       *[other] { $count } turnos
    }
score = Marcador: tú { $you }, yo { $me }
you-win = ¡Tú ganas!
i-win = ¡Gano yo!
draw = ¡Empate!
undo = Deshacer
play-again = Jugar otra vez
teach-me = Enséñame
what-was-it = ¿Qué era?
bye = ¡Adiós!
thousands-mark = .

## What players type

typed-yes = s, sí, claro
typed-probably = p, probablemente, normalmente, a menudo, a veces, creo que sí
typed-unknown = ns, no sé, no lo sé, ni idea, quizás, quizá, tal vez, depende
typed-probably-not = pn, probablemente no, creo que no, rara vez, casi nunca
typed-no = n, no, nunca
typed-back = atrás, deshacer, volver
typed-quit = salir
typed-why = por qué, por qué?, porqué
typed-help = ayuda
typed-articles = un, una, unos, unas, el, la, los, las
ask-fillers = es, son, está, están, tiene, tienen, puede, pueden, se, su, sus, de, del, al, esto, eso, acaso,
    muy, normalmente, suele, algún, alguna, color, tipo
ask-denials = no, nunca, sin
ask-kind = ¿Es un tipo de { $kind }?

## The keys that press a page's buttons

key-yes = s
key-probably = p
key-unknown = d
key-probably-not = r
key-no = n
key-undo = z
key-again = j
key-peek = v
key-high = a
key-correct = c
key-low = b

## Drawings, and the printed key

drawing-title = Un árbol de preguntas que lleva a { $things }
drawing-more = { $count } más
key-title = Clave de identificación: { $name }
key-how = Empieza en el 1. Elige la opción que encaje, a o b, y síguela hasta llegar a un nombre. El número entre paréntesis es el paso del que vienes.
key-twins = Esta clave no distingue los nombres que aparecen juntos.
key-go-to = ir al { $number }

## Twenty Questions

think-of-anything = Piensa en cualquier cosa.
think-of-something = Piensa en algo.
think-of-one = Piensa en una de las { $count } cosas que conozco ({ $first } … { $last }).
think-in-theme = Piensa en algo del tema «{ $theme }».
turns-to-guess = Tengo { turns } para adivinarlo.
turn = Turno { $number } de { $turns }
sure = { $percent } de certeza
guess = ¿Es esto: { $thing }?
guess-no-kind = ¿Es simplemente esto, sin más detalle: { $thing }?
described = { $thing } ({ $description })
twins = Ninguna de mis preguntas distingue estas cosas: { $things }.
you-said = Tu respuesta: { $you }
you-said-but = Tu respuesta: { $you }; la habitual: { $usual }
still-lost = Sigo sin saberlo.
could-not-get-it = No lo he adivinado.
do-you-mean = ¿Te refieres a esto: { $thing }?
misfit = Conozco «{ $thing }», pero tus respuestas no encajan.
twin = No sé nada que distinga «{ $thing }» de «{ $twin }».
twin-question = ¿Qué pregunta de sí o no serviría?
nothing-to-undo = Aún no hay nada que deshacer.
name-empty = El nombre está vacío.
question-empty = La pregunta está vacía.
name-slip = Eso no es un nombre. Escribe en qué pensabas.
question-slip = Eso no es una pregunta. Escribe una que se responda con sí o no.
lesson-new = Eso es nuevo para mí. Recordaré «{ $thing }».
lesson-known = Gracias. Ahora conozco mejor «{ $thing }».
lesson-found = Con cada partida aprendo un poco más.
lesson-pending = Gracias. Aprenderé de esta partida cuando la revise quien me administra.
lesson-rejected = Quien me administra decidió no guardar esta lección.
lesson-not-kept = No tengo dónde guardar lecciones, así que no he aprendido de esta partida.
lesson-not-sent = No he aprendido de esta partida.
lesson-failed = No he podido aprender de esta partida: { $reason }.

## Twenty Questions at a terminal

keys-question = { $prompt } (s/p/ns/pn/n)
keys-yes-or-no = { $prompt } (s/n)
keys-text = { $prompt } (INTRO para omitir)
legend =
    Responde s (sí), p (probablemente), ns (no sé), pn (probablemente no) o n (no).
    También puedes escribir atrás, por qué, ayuda o salir.
legend-guess = Aquí responde s o n. También puedes escribir atrás, por qué, ayuda o salir.
legend-yes-or-no = Responde s o n. También puedes escribir atrás o salir.
help =
    {"  "}s   sí
      p   probablemente, normalmente, a veces
      ns  no sé, quizás, depende
      pn  probablemente no, rara vez
      n   no
      atrás    retira tu última respuesta, incluso al acabar la partida
      por qué  muestra lo que pienso hasta ahora
      salir    deja de jugar
    Una o dos respuestas equivocadas no me detendrán.
likeliest = Lo más probable hasta ahora:
for-thing = A favor de «{ $thing }»:
against-it = En contra:
keep-trying = ¿Puedo seguir intentándolo?
which-one = ¿Qué es lo tuyo, en una o dos palabras, como «mi gato»?
twin-answer = Y para «{ $thing }», ¿la respuesta es sí?
got-it = ¡Lo tengo: { $thing }, en { turns }!
clues = Lo que me dio la pista:
surprises = Algunas de tus respuestas me sorprendieron:
themes-on-offer = Para jugar con un tema, añade --theme y uno de estos: { $themes }.
ask-again = ¿Otra partida?

## Twenty Questions on a page

keep-in-mind = No olvides en qué piensas
guess-sure = Creo que lo tengo
guess-unsure = Voy a arriesgarme
guess-right = ¡Sí, eso es!
theme = Tema: { $theme }
peek = Mira mis sospechas
tell-me = Dímelo
suggestions = { $count ->
        [one] 1 sugerencia abajo
       *[other] { $count } sugerencias abajo
    }
play-on = Déjame seguir intentándolo
new-game = Nueva partida
one-of-these = ¿Te refieres a una de estas cosas?
mean-known = Sí: { $thing }
mean-new = No, me refiero a esto: { $thing }
mean-another = No, es otra cosa
another-label = ¿O es otra cosa con ese nombre? Di cuál, como «mi gato».
retype = Cambiar el nombre
tell-apart = Ayúdame a ver la diferencia.
twin-legend = ¿Y la respuesta para «{ $thing }»?
skip-question = Omitir la pregunta
found = ¡Lo adiviné en { turns }!
found-late = Por fin lo adiviné, en { turns }.
not-found = ¡Así que era eso!
what-i-know-of-it = Lo que sé de esto
heading-clues = Lo que me dio la pista
heading-surprises = Respuestas que me sorprendieron

## You ask

reverse-thinking = Estoy pensando en algo.
reverse-how = Hazme preguntas de sí o no, o intenta adivinarlo. Tienes { turns }.
reverse-openings = Puedes empezar por:
reverse-fitting = { $count ->
        [one] Queda 1 cosa posible
       *[other] Quedan { $figure } cosas posibles
    }
reverse-opposite = Lo he entendido como lo contrario de «{ $question }»
reverse-repeat = Eso ya lo has preguntado.
reverse-unknown = No sabría decirlo.
reverse-unsure = ¿Quieres decir alguna de estas?
reverse-unsure-one = ¿Quieres decir esto?
reverse-not-understood = Eso no lo conozco. Prueba con otras palabras.
reverse-free = No has gastado ningún turno.
reverse-hint = Prueba a preguntar esto:
reverse-no-hint = Ya no tengo preguntas que ayuden. ¡Intenta adivinarlo!
reverse-last-turn = Es tu último turno: ¡intenta adivinarlo!
reverse-empty = Escribe una pregunta, o lo que crees que es.
reverse-facts = Lo que sabes hasta ahora
reverse-no-facts = Nada todavía.
reverse-found = ¡Lo has adivinado en { turns }!
reverse-out-of-turns = Se te han acabado los turnos.
reverse-gave-up = Este es mi secreto.
reverse-it-was = Pensaba en esto: { $thing }.
reverse-best = La pregunta que más reveló
reverse-narrowed = de { $before } cosas a { $after }
reverse-disputed = Tú dices: { $answer }.
daily = Enigma del día
daily-about = Hoy es lo mismo para todo el mundo.
daily-played = Ya has jugado este enigma, y vale tu primer resultado.
daily-streak = Días seguidos: { $length } (récord: { $best })
match-round-yours = Ronda { $number } · Preguntas tú
match-round-mine = Ronda { $number } · Pregunto yo
match-about = Tú adivinas lo mío y luego yo lo tuyo. Gana quien necesite menos turnos, y un fallo cuenta como { $miss }.
match-my-turn = Ahora me toca a mí. Piensa en algo y no me lo digas.
match-stumped = ¡Me has dejado sin ideas!
match-yours-now = Tus turnos en esta ronda
match-mine-now = Mis turnos en esta ronda

## You ask, at a terminal

reverse-legend = También puedes escribir pista, lista, me rindo, ayuda o salir.
reverse-help =
    {"  "}1, 2, …   haz una de las preguntas que te he ofrecido
    {"  "}pista     recibe una buena pregunta, sin gastar turno
    {"  "}lista     mira lo que sabes hasta ahora
    {"  "}me rindo  mira qué era
    {"  "}salir     deja de jugar
typed-hint = pista
typed-list = lista
typed-give-up = me rindo, rendirse
reverse-prompt = Tu pregunta:
reverse-dispute-how = Si alguna de mis respuestas estaba mal, escribe su número.
reverse-indisputable = Ese turno no tiene ninguna respuesta que yo pueda cambiar.
reverse-yes-or-no = Responde s o n.
match-ready = Pulsa INTRO para empezar.
match-ask-again = ¿Jugamos otra ronda?
match-results =
    RESULTADOS
    { hilo-rounds-played } : { $rounds }
match-averages =
    Mi media de turnos por ronda : { $me }
    Tu media de turnos por ronda : { $you }

## You ask, on a page

reverse = Pregunta tú
reverse-label = Tu pregunta, o lo que crees que es
reverse-ask = Preguntar
reverse-get-hint = Dame una pista
reverse-give-up = Me rindo
reverse-give-up-sure = ¿Te rindes, y ves qué era?
reverse-answers = Mis respuestas
reverse-dispute = Está mal
reverse-dispute-sure = ¿Me enseñas que la respuesta a «{ $question }» es «{ $answer }»?
reverse-expired = Esa partida ha terminado.
daily-copy = Copiar mi resultado
daily-copied = ¡Copiado!
daily-another = Jugar otra
match = Duelo
match-go-on = Seguir con el duelo
match-round-won = La ronda { $number } es tuya.
match-round-lost = La ronda { $number } es mía.
match-round-drawn = La ronda { $number } queda en empate.
match-yours-mean = Tus turnos por ronda
match-mine-mean = Mis turnos por ronda
match-yours = Tus turnos
match-mine = Mis turnos
home-reverse = Yo pienso en algo, y tú preguntas con tus palabras.
home-daily = Un secreto al día, el mismo para todo el mundo. No pierdas tu racha.
home-match = Preguntamos por turnos. ¿Quién necesita menos preguntas?

## HiLo, as the assignment words it

hilo-selected = He elegido un número del { $min } al { $max }.
hilo-enter-guess = Escribe tu intento
hilo-bad-guess = Tu número debe estar entre { $min } y { $max }. Prueba otra vez. No lo contaré como intento.
hilo-guess-high = Demasiado alto.
hilo-guess-correct = ¡Acertaste!
hilo-guess-low = Demasiado bajo.
hilo-tries = { $count ->
        [one] 1 intento
       *[other] { $count } intentos
    }
hilo-you-found = El número era { $number }; lo acertaste en { $tries }.
hilo-you-ran-out = Lo siento, te has quedado sin intentos.
hilo-number-was = El número era { $number }.
hilo-next-guess = Mi siguiente intento es
hilo-my-guess = { hilo-next-guess } { $guess }.
hilo-i-found = Lo acerté en { $tries }.
hilo-i-ran-out = Vaya, me he quedado sin intentos.
hilo-rounds-played = Rondas jugadas

## HiLo, beyond the assignment

hilo-no-waste = Consejo: ninguno de tus intentos desperdició información.
hilo-remark = Consejo: el intento { $turn } ({ $guess }) { $fault }. Lo mejor era { $best }.
hilo-uneven = dividió de forma desigual del { $first } al { $last }, lo que cuesta { $loss } intentos de media
hilo-wasted = fue inútil: el número tenía que estar entre { $first } y { $last }
hilo-wasted-last = fue inútil: el número tenía que ser { $first }
hilo-lies-allowed = Puedes mentir en tus respuestas (máximo: { $lies }), pero nunca niegues un acierto.
hilo-no-lies = Todas tus respuestas eran ciertas.
hilo-lie = La respuesta { $turn } era falsa. Dijiste: { $claim }.
hilo-claim = { $reply ->
        [high] { $guess } era demasiado alto
        [low] { $guess } era demasiado bajo
       *[correct] { $guess } era correcto
    }
hilo-clash-range = No puede ser. Dijiste: { $claims }, pero los números van del { $min } al { $max }.
hilo-clash-pair = Esas dos respuestas se contradicen. Dijiste: { $claims }.
hilo-clash-lies = Ningún número encaja con esas respuestas, ni contando las mentiras permitidas ({ $lies }). Dijiste: { $claims }.
hilo-i-stop = Entonces ningún número encaja. Me anoto { $tries }.

## HiLo on a page

hilo = Alto o bajo
hilo-round-yours = Ronda { $number } · Adivinas tú
hilo-round-mine = Ronda { $number } · Adivino yo
hilo-tries-used = Intentos usados: { $used } de { $tries }.
hilo-guess = Probar
hilo-select = Ahora me toca a mí. Elige un número del { $min } al { $max } y no me lo digas.
hilo-ready = Ya tengo un número
hilo-my-guess-is = Mi intento es
hilo-high = Alto
hilo-high-hint = baja
hilo-correct = Correcto
hilo-correct-hint = eso es
hilo-low = Bajo
hilo-low-hint = sube
hilo-reply = { $reply ->
        [high] alto
        [low] bajo
       *[correct] correcto
    }
hilo-from = Del
hilo-to = al
hilo-left = { $count ->
        [one] queda 1 número
       *[other] quedan { $figure } números
    }
hilo-hold-on = Un momento.
hilo-take-back = ¿Qué respuesta retiras?
hilo-let-stand = Ninguna
hilo-trail = Intentos hasta ahora
hilo-yours-now = Tus intentos en esta ronda
hilo-mine-now = Mis intentos en esta ronda
hilo-yours-mean = Tus intentos por ronda
hilo-mine-mean = Mis intentos por ronda
hilo-again = Jugar otra ronda
hilo-finish = Ver los resultados
hilo-heading-results = Resultados
hilo-new-match = Nueva partida
hilo-round = Ronda
hilo-yours = Tus intentos
hilo-mine = Mis intentos
hilo-rules = Cambiar las reglas o pedir consejos
hilo-rule-max = Números del 1 al
hilo-rule-lies = Mentiras permitidas por ronda
hilo-rule-strategy = Cómo juego
hilo-rule-halve = Por mitades: siempre el del medio
hilo-rule-mixed = Variado: ningún número está a salvo
hilo-rule-coach = Aconséjame sobre mis intentos
hilo-start = Empezar una nueva partida
hilo-bad-max = El número mayor debe ser un entero del 1 al 10^18, en cifras.
hilo-expired = Esa partida ha terminado.
hilo-expired-why = Su dirección está dañada o es anterior al último arranque del servidor.

## The classic game, as the assignment words it

classic-won = ¡Genial! ¡Lo adiviné!

## The classic game, beyond the assignment

classic-just-guessed = Acabo de proponer «{ $thing }», y respondiste que no.
classic-already-known = Ya conozco «{ $thing }»: responder { $answer } a «{ $question }» llevó por otro camino.

## The classic game on a page

classic = El juego clásico
classic-alive = ¿Es un ser vivo?
classic-edible = ¿Se puede comer?
classic-flying = ¿Puede volar?
classic-bicycle = bicicleta
classic-pizza = pizza
classic-crocodile = cocodrilo
classic-owl = búho
classic-think = Piensa en algo
classic-guessing = Espera, no me lo digas
classic-so-sure = Vaya, lo tenía tan claro…
classic-which-question = ¿Qué pregunta es un sí para eso y un no para «{ $guess }»?
classic-skip = Omitir
classic-taught = Ahora conozco
classic-your-tree = Tu árbol
classic-size = { $things }, { $questions } de profundidad
classic-now-knows = Tu árbol ya conoce { $things }.
classic-picture = El árbol, con tu camino iluminado
classic-whole = Ver el árbol entero
classic-path-only = Ver solo mi camino
classic-outline = Leerlo como esquema
classic-files = Descargarlo, cargar un archivo o empezar de nuevo
classic-format = Formato
classic-download = Descargar
classic-file = Un archivo de árbol, en cualquiera de esos formatos
classic-load = Cargar
classic-first = Volver al primer árbol
classic-bare = Empezar con una sola cosa
classic-replaces = Esto sustituye tu árbol, con todo lo que le has enseñado. ¿Continuar?
classic-no-script = Sin JavaScript, tu árbol solo dura mientras sigas en este juego. Descárgalo para conservarlo.
classic-too-large = la página admite un árbol de { $bytes } bytes como máximo; qgame juega con otros mayores
classic-unreadable = no se puede leer el árbol que guardó tu navegador ({ $fault })
classic-no-file = elige primero un archivo
classic-empty-file = está vacío
classic-not-loaded = ese archivo no se cargó, y tu árbol sigue igual: { $fault }

## What stands around every page, and what its script says

description = Piensa en cualquier cosa y la adivinaré.
skip-to-page = Saltar al contenido
sections = Secciones
section-twenty = { $twenty }Preguntas
section-twenty-start = Veinte{" "}
section-classic = Clásico
section-knowledge = Saber
for-the-owner = Administración
the-api = La API
unreachable = No puedo conectar con el servidor. No se ha perdido nada: inténtalo de nuevo en un momento.
tree-unstored = Este navegador no guardará tu árbol. Descárgalo para conservarlo.
tree-unrestored = Este no es tu árbol: no pude conectar con el servidor para mostrarlo. El tuyo está a salvo, y cualquier botón lo intenta de nuevo.
tree-changed = Tu árbol cambió en otra pestaña, así que esa lección no se añadió. Así está ahora.
refusal-missing = He buscado por todas partes.
refusal-busy = Un momento, por favor.
refusal-barred = No puedo permitir eso.
refusal-other = Eso no ha funcionado.
go-to-start = Ir al inicio
damaged-address = la dirección de esta partida está incompleta o dañada

## The front page

home-title-anything = Piensa en cualquier cosa
home-title-something = Piensa en algo
home-heading = Piensa en { $what }
home-anything = cualquier cosa.
home-something = algo.
home-pick = Elige una de las { $count } cosas que conozco ({ $first } … { $last }).
home-examples = Un pingüino, una tortilla, la Luna.
home-turns = Tengo { turns } para adivinarlo, y una o dos respuestas equivocadas no me detendrán.
home-start = Ya lo he pensado
home-themes = O elige un tema
home-hilo = Tú adivinas mi número y luego yo el tuyo. Hasta puedes mentir.
home-classic = Un árbol de preguntas solo tuyo. Gánale y míralo crecer.
home-knowledge = Explora las { $count } cosas y mira cuáles se parecen más.

## A game in one file

waking = Un momento…
needs-script = Este juego funciona en tu navegador y necesita JavaScript. Si esto es una vista previa, abre el archivo en un navegador.
cannot-run = El juego no pudo arrancar. Recarga la página o ábrela en un navegador más reciente.
unkept = Este navegador no guarda lecciones, así que se perderán al salir. Puedes guardarlas en un archivo, en «{ your-lessons }».
trial-unkept = Esto es una prueba y no se guarda nada. Cierra esta pestaña para seguir creando tu juego.
licences = Licencias
file-too-large = Ese archivo es demasiado grande: el máximo es { $kilobytes } KB.
your-lessons = Tus lecciones
lessons-about = Lo que enseñas a este juego se queda en este navegador. Guárdalo en un archivo para tener una copia o llevarlo a otro dispositivo.
lessons-count = { $count ->
        [one] { $figure } lección
       *[other] { $figure } lecciones
    }
lessons-save = Guardar en un archivo
lessons-forget = Olvidarlas todas
lessons-forget-sure = ¿Olvidar todas las lecciones que este navegador guarda para este juego?
lessons-file = Un archivo de lecciones guardadas
lessons-load = Cargar
lessons-loaded = { $count ->
        [0] Ese archivo no tiene ninguna lección nueva para mí.
        [one] He añadido 1 lección.
       *[other] He añadido { $count } lecciones.
    }
lessons-not-loaded = ese archivo no se cargó, y tus lecciones siguen igual: { $fault }
home-link = El enlace de casa
home-link-about = Quien escanee el código o siga el enlace juega aquí y enseña sin revisión.
home-link-code = El enlace de casa como código QR

## Make your own

make = Crea el tuyo
home-make = Convierte una hoja de cálculo en un juego, en un solo archivo para repartir.
make-about = Dame una hoja de cálculo con una fila por cosa y un encabezado en cada columna, y convertiré las columnas en preguntas.
make-stays-here = Nunca sale de este dispositivo.
make-goes-to-server = El servidor la lee y no guarda nada.
make-file = Suelta aquí una hoja de cálculo
make-file-kinds = De Excel (xlsx), LibreOffice (ods) o cualquier archivo CSV.
make-read-file = Leer el archivo
make-cells = O pega sus celdas
make-cells-example =
    animal{"\u0009"}patas{"\u0009"}pone huevos
    gallina{"\u0009"}2{"\u0009"}sí
    vaca{"\u0009"}4{"\u0009"}no
make-read-cells = Leer las celdas
make-example = Probar un ejemplo
make-example-title = Aves de jardín
make-untitled = Mi juego
make-no-sheet = elige un archivo o pega algunas celdas
make-not-read = esa hoja no se pudo leer: { $fault }
make-too-many = da más de { $count } respuestas, demasiadas para una página; guesswork export sí la admite
make-made = { $things }, { $questions }
make-another = Usar otra hoja
make-title = El título del juego
make-play = Jugar
make-download = Descargar el juego
make-hand-out = La descarga es un solo archivo que se abre con doble clic y no necesita internet. Envíalo por correo o guárdalo en una memoria.
make-twins = Gemelos
make-twins-about = Ninguna pregunta distingue estas cosas. Añade una columna en la que difieran.
make-problems = Celdas que revisar
make-columns = Tus columnas
make-columns-about = Pulsa un texto para cambiarlo. {"{}"} representa el valor de una celda.
make-names = Los nombres de las cosas
make-left-out = Excluida
make-leave-out = Excluir
make-bring-back = Recuperar
make-wording = El texto de la pregunta
make-keep = Guardar
make-questions = Lo que preguntaré
make-more = y { $count } más

## Looking through the knowledge

what-i-know = Lo que sé
search = Buscar
search-things = Buscar entre las cosas
search-questions = Buscar entre las preguntas
look-for-thing = Busca una cosa
look-for-question = Busca una pregunta
no-such-thing = Aún no conozco nada así.
no-such-question = Aún no conozco esa pregunta.
results-found = Resultado: { $results }
pages = Páginas
page-previous = Anterior
page-next = Siguiente
page-number = Página { $number } de { $pages }
also-called = Otros nombres: { $names }.
taught-by-player = Esto me lo enseñaron en una partida.
thought-of = { $count ->
        [one] Ha salido en 1 partida.
       *[other] Ha salido en { $count } partidas.
    }
most-like = Lo más parecido
no-answers = Aún no conozco respuestas para esto.
people-differ = Hay opiniones distintas

## A sheet's questions

sheet-ask-yes-no = ¿{ $label }?
sheet-ask-value = ¿{ $label }: { $value }?
sheet-ask-after-question = { $question } ¿{ $value }?
sheet-more-than = más de { $number }
sheet-after-year = después de { $year }
sheet-year-before-era = { $year } a. C.
sheet-decimal-mark = ,

## The words by which a sheet is read

sheet-yes = sí, si, verdadero, siempre
sheet-usually = probablemente, normalmente, a menudo, casi siempre
sheet-sometimes = a veces, quizás, quizá, tal vez, depende
sheet-rarely = probablemente no, rara vez, casi nunca
sheet-no = no, falso, nunca
sheet-unknown = desconocido, desconocida, no sé, no se sabe
sheet-none = ninguno, ninguna, nada, no tiene
sheet-and = y/o, y, e, o, u
sheet-colours = amarillo, azul, blanco, gris, marrón, morado, naranja, negro, rojo, rosa, verde
sheet-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre,
    noviembre, diciembre
sheet-least = mín, mínimo, mínima, minimo, minima, desde
sheet-most = máx, máximo, máxima, maximo, maxima, hasta
sheet-name-headers = nombre
sheet-trait-headers = característica, rasgo, atributo, pregunta
sheet-identifier-headers = código, codigo, identificador, imagen, foto, enlace, descripción,
    descripcion, notas
sheet-header-words = es, tiene, lleva, puede, vuela, pone, clase, edad, tamaño, ojos, pelo, patas,
    especie, raza, género, personaje, huevos, comida, color, peso, altura, tipo, familia
sheet-covers = léeme, leeme, portada, notas, instrucciones
