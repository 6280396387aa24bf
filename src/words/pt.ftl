### Portuguese. Model-translated: corrections are welcome. en.ftl explains the entries.

## Shared by the games

yes = sim
probably = provavelmente
unknown = não sei
probably-not = provavelmente não
no = não
label-yes = Sim
label-probably = Provavelmente
label-unknown = Não sei
label-probably-not = Provavelmente não
label-no = Não
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
things = { $count ->
        [one] { $figure } coisa
       *[other] { $figure } coisas
    }
questions = { $count ->
        [one] { $figure } pergunta
       *[other] { $figure } perguntas
    }
turns = { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
score = Placar: você { $you }, eu { $me }
you-win = Você ganhou!
i-win = Eu ganhei!
draw = Empate!
undo = Desfazer
play-again = Jogar de novo
teach-me = Ensine-me
what-was-it = O que era?
bye = Até logo!
thousands-mark = .

## What players type

typed-yes = s, sim, claro
typed-probably = p, provavelmente, geralmente, às vezes, acho que sim
typed-unknown = ns, não sei, talvez, depende
typed-probably-not = pn, provavelmente não, acho que não, raramente
typed-no = n, não, nunca
typed-back = voltar, desfazer
typed-quit = sair
typed-why = por quê, por quê?, porquê
typed-help = ajuda
typed-articles = um, uma, uns, umas, o, a, os, as
ask-fillers = é, são, está, tem, têm, pode, ele, ela, isso, isto, se, seu, sua, de, do, da, muito,
    geralmente, algum, alguma, cor, tipo
ask-denials = não, nunca, sem
ask-kind = É um tipo de { $kind }?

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

drawing-title = Uma árvore de perguntas que leva a { $things }
drawing-more = mais { $count }
key-title = Chave de identificação: { $name }
key-how = Comece no 1. Escolha a opção que se aplica, a ou b, e siga até chegar a um nome. O número entre parênteses é o passo de onde você veio.
key-twins = Esta chave não distingue os nomes que aparecem juntos.
key-go-to = ir para { $number }

## Twenty Questions

think-of-anything = Pense em qualquer coisa.
think-of-something = Pense em algo.
think-of-one = Pense em uma das { $count } coisas que eu conheço ({ $first } … { $last }).
think-in-theme = Pense em algo do tema “{ $theme }”.
turns-to-guess = Tenho { turns } para adivinhar.
turn = Jogada { $number } de { $turns }
sure = { $percent } de certeza
guess = É isto: { $thing }?
guess-no-kind = É simplesmente isto, sem mais detalhes: { $thing }?
described = { $thing } ({ $description })
twins = Nenhuma das minhas perguntas distingue estas coisas: { $things }.
you-said = Sua resposta: { $you }
you-said-but = Sua resposta: { $you }; a habitual: { $usual }
still-lost = Ainda não descobri.
could-not-get-it = Não consegui adivinhar.
do-you-mean = Você quer dizer isto: { $thing }?
misfit = Eu conheço “{ $thing }”, mas suas respostas não combinam.
twin = Não sei nada que distinga “{ $thing }” de “{ $twin }”.
twin-question = Que pergunta de sim ou não serviria?
nothing-to-undo = Ainda não há nada para desfazer.
name-empty = O nome está vazio.
question-empty = A pergunta está vazia.
name-slip = Isso não é um nome. Escreva em que você pensou.
question-slip = Isso não é uma pergunta. Escreva uma que se responda com sim ou não.
lesson-new = Isso é novo para mim. Vou guardar “{ $thing }”.
lesson-known = Valeu. Agora conheço melhor “{ $thing }”.
lesson-found = A cada partida aprendo um pouco mais.
lesson-pending = Valeu. Vou aprender com esta partida depois que ela for revisada.
lesson-rejected = Quem me administra decidiu não guardar esta lição.
lesson-not-kept = Não tenho onde guardar lições, por isso não aprendi com esta partida.
lesson-not-sent = Não aprendi com esta partida.
lesson-failed = Não consegui aprender com esta partida: { $reason }.

## Twenty Questions at a terminal

keys-question = { $prompt } (s/p/ns/pn/n)
keys-yes-or-no = { $prompt } (s/n)
keys-text = { $prompt } (ENTER para pular)
legend =
    Responda s (sim), p (provavelmente), ns (não sei), pn (provavelmente não) ou n (não).
    Você também pode escrever voltar, por quê, ajuda ou sair.
legend-guess = Aqui responda s ou n. Você também pode escrever voltar, por quê, ajuda ou sair.
legend-yes-or-no = Responda s ou n. Você também pode escrever voltar ou sair.
help =
    {"  "}s   sim
      p   provavelmente, geralmente, às vezes
      ns  não sei, talvez, depende
      pn  provavelmente não, raramente
      n   não
      voltar   desfaz a última resposta, mesmo depois do fim da partida
      por quê  mostra o que penso até agora
      sair     encerra o jogo
    Uma ou duas respostas erradas não vão me deter.
likeliest = O mais provável até agora:
for-thing = A favor de “{ $thing }”:
against-it = Contra:
keep-trying = Posso continuar tentando?
which-one = Em que você pensou, em uma ou duas palavras, como “meu gato”?
twin-answer = E para “{ $thing }”, a resposta é sim?
got-it = Acertei: { $thing }, em { turns }!
clues = O que me deu a pista:
surprises = Algumas das suas respostas me surpreenderam:
themes-on-offer = Para jogar com um tema, acrescente --theme e um destes: { $themes }.
ask-again = Jogar de novo?

## Twenty Questions on a page

keep-in-mind = Não esqueça em que pensou
guess-sure = Acho que já sei
guess-unsure = Vou arriscar
guess-right = Sim, é isso!
theme = Tema: { $theme }
peek = Ver meus palpites
tell-me = Conte-me
suggestions = { $count ->
        [one] { $count } sugestão abaixo
       *[other] { $count } sugestões abaixo
    }
play-on = Deixe-me continuar tentando
new-game = Nova partida
one-of-these = Você quer dizer uma destas coisas?
mean-known = Sim: { $thing }
mean-new = Não, quero dizer: { $thing }
mean-another = Não, é outra coisa
another-label = Ou é outra coisa com esse nome? Diga qual, como “meu gato”.
retype = Mudar o nome
tell-apart = Ajude-me a ver a diferença.
twin-legend = E a resposta para “{ $thing }”?
skip-question = Pular a pergunta
found = Acertei em { turns }!
found-late = Finalmente acertei, em { turns }.
not-found = Então era isso!
what-i-know-of-it = O que sei sobre isso
heading-clues = O que me deu a pista
heading-surprises = Respostas que me surpreenderam

## You ask

reverse-thinking = Estou pensando em algo.
reverse-how = Faça perguntas de sim ou não, ou dê um palpite. Você tem { turns }.
reverse-openings = Você pode começar por:
reverse-fitting = { $count ->
        [one] Resta { $figure } coisa possível
       *[other] Restam { $figure } coisas possíveis
    }
reverse-opposite = Entendi isso como o contrário de “{ $question }”
reverse-repeat = Você já perguntou isso.
reverse-unknown = Não sei dizer.
reverse-unsure = Você quer dizer uma destas?
reverse-unsure-one = Você quer dizer isto?
reverse-not-understood = Isso eu não conheço. Tente com outras palavras.
reverse-free = Isso não gastou nenhuma jogada.
reverse-hint = Tente perguntar isto:
reverse-no-hint = Não tenho mais perguntas que ajudem. Dê um palpite!
reverse-last-turn = É a sua última jogada: dê um palpite!
reverse-empty = Escreva uma pergunta ou um palpite.
reverse-facts = O que você já sabe
reverse-no-facts = Nada ainda.
reverse-found = Você acertou em { turns }!
reverse-out-of-turns = As suas jogadas acabaram.
reverse-gave-up = Aqui está o meu segredo.
reverse-it-was = Eu estava pensando nisto: { $thing }.
reverse-best = A pergunta que mais revelou
reverse-narrowed = de { $before } coisas para { $after }
reverse-disputed = Você diz: { $answer }.
daily = Enigma do dia
daily-about = Hoje é a mesma coisa para todo mundo.
daily-played = Você já jogou este enigma, e vale o seu primeiro resultado.
daily-streak = Dias seguidos: { $length } (recorde: { $best })
match-round-yours = Rodada { $number } · Você pergunta
match-round-mine = Rodada { $number } · Eu pergunto
match-about = Você adivinha a minha coisa, depois eu adivinho a sua. Ganha quem usar menos jogadas, e não acertar vale { $miss }.
match-my-turn = Agora é a minha vez. Pense em algo e não me conte.
match-stumped = Você me pegou!
match-yours-now = Suas jogadas nesta rodada
match-mine-now = Minhas jogadas nesta rodada

## You ask, at a terminal

reverse-legend = Você também pode escrever dica, lista, desisto, ajuda ou sair.
reverse-help =
    {"  "}1, 2, …  fazer uma das perguntas que ofereci
    {"  "}dica     receber uma boa pergunta, sem gastar jogada
    {"  "}lista    ver o que você já sabe
    {"  "}desisto  ver o que era
    {"  "}sair     parar de jogar
typed-hint = dica
typed-list = lista
typed-give-up = desisto, desistir
reverse-prompt = Sua pergunta:
reverse-dispute-how = Se alguma resposta minha estava errada, escreva o número dela.
reverse-indisputable = Essa jogada não tem resposta que eu possa mudar.
reverse-yes-or-no = Responda s ou n.
match-ready = Aperte ENTER para começar.
match-ask-again = Vamos jogar outra rodada?
match-results =
    RESULTADOS
    { hilo-rounds-played } : { $rounds }
match-averages =
    Minha média de jogadas por rodada : { $me }
    Sua média de jogadas por rodada : { $you }

## You ask, on a page

reverse = Pergunte
reverse-label = Sua pergunta ou palpite
reverse-ask = Perguntar
reverse-get-hint = Quero uma dica
reverse-give-up = Desisto
reverse-give-up-sure = Desistir e ver o que era?
reverse-answers = Minhas respostas
reverse-dispute = Está errado
reverse-dispute-sure = Quer me ensinar que a resposta a “{ $question }” é “{ $answer }”?
reverse-expired = Essa partida acabou.
daily-copy = Copiar meu resultado
daily-copied = Copiado!
daily-another = Jogar outra
match = Duelo
match-go-on = Continuar o duelo
match-round-won = A rodada { $number } é sua.
match-round-lost = A rodada { $number } é minha.
match-round-drawn = A rodada { $number } ficou empatada.
match-yours-mean = Suas jogadas por rodada
match-mine-mean = Minhas jogadas por rodada
match-yours = Suas jogadas
match-mine = Minhas jogadas
home-reverse = Eu penso em algo, e você pergunta com as suas palavras.
home-daily = Um segredo por dia, o mesmo para todo mundo. Mantenha a sua sequência.
home-match = Perguntamos um de cada vez. Quem precisa de menos perguntas?

## HiLo, as the assignment words it

hilo-selected = Escolhi um número de { $min } a { $max }.
hilo-enter-guess = Escreva seu palpite
hilo-bad-guess = Seu palpite deve estar entre { $min } e { $max }. Tente de novo. Este não vai contar.
hilo-guess-high = Alto demais.
hilo-guess-correct = Você acertou!
hilo-guess-low = Baixo demais.
hilo-tries = { $count ->
        [one] { $count } tentativa
       *[other] { $count } tentativas
    }
hilo-you-found = O número era { $number }; você acertou em { $tries }.
hilo-you-ran-out = Que pena, suas tentativas acabaram.
hilo-number-was = O número era { $number }.
hilo-next-guess = Meu próximo palpite é
hilo-my-guess = { hilo-next-guess } { $guess }.
hilo-i-found = Acertei em { $tries }.
hilo-i-ran-out = Que pena, minhas tentativas acabaram.
hilo-rounds-played = Rodadas jogadas

## HiLo, beyond the assignment

hilo-no-waste = Dica: nenhum dos seus palpites desperdiçou informação.
hilo-remark = Dica: o palpite { $turn } ({ $guess }) { $fault }. O melhor era { $best }.
hilo-uneven = dividiu de { $first } a { $last } de forma desigual, o que custa { $loss } palpites em média
hilo-wasted = foi inútil: o número tinha de estar entre { $first } e { $last }
hilo-wasted-last = foi inútil: o número tinha de ser { $first }
hilo-lies-allowed = Você pode mentir nas respostas (máximo: { $lies }), mas nunca negue um acerto.
hilo-no-lies = Todas as suas respostas eram verdadeiras.
hilo-lie = A resposta { $turn } era falsa. Você disse: { $claim }.
hilo-claim = { $reply ->
        [high] { $guess } era alto demais
        [low] { $guess } era baixo demais
       *[correct] { $guess } estava certo
    }
hilo-clash-range = Não pode ser. Você disse: { $claims }, mas os números vão de { $min } a { $max }.
hilo-clash-pair = Essas duas respostas se contradizem. Você disse: { $claims }.
hilo-clash-lies = Nenhum número combina com essas respostas, nem com as mentiras permitidas ({ $lies }). Você disse: { $claims }.
hilo-i-stop = Então nenhum número serve. Conto { $tries } para mim.

## HiLo on a page

hilo = Alto ou baixo
hilo-round-yours = Rodada { $number } · Você adivinha
hilo-round-mine = Rodada { $number } · Eu adivinho
hilo-tries-used = Tentativas usadas: { $used } de { $tries }.
hilo-guess = Tentar
hilo-select = Agora é a minha vez. Escolha um número de { $min } a { $max } e não me conte.
hilo-ready = Já tenho um número
hilo-my-guess-is = Meu palpite é
hilo-high = Alto
hilo-high-hint = diminua
hilo-correct = Certo
hilo-correct-hint = é isso
hilo-low = Baixo
hilo-low-hint = aumente
hilo-reply = { $reply ->
        [high] alto
        [low] baixo
       *[correct] certo
    }
hilo-from = De
hilo-to = a
hilo-left = { $count ->
        [one] resta { $figure } número
       *[other] restam { $figure } números
    }
hilo-hold-on = Espere aí.
hilo-take-back = Qual resposta você retira?
hilo-let-stand = Nenhuma
hilo-trail = Palpites até agora
hilo-yours-now = Seus palpites nesta rodada
hilo-mine-now = Meus palpites nesta rodada
hilo-yours-mean = Seus palpites por rodada
hilo-mine-mean = Meus palpites por rodada
hilo-again = Jogar outra rodada
hilo-finish = Ver os resultados
hilo-heading-results = Resultados
hilo-new-match = Nova partida
hilo-round = Rodada
hilo-yours = Seus palpites
hilo-mine = Meus palpites
hilo-rules = Mudar as regras ou pedir dicas
hilo-rule-max = Números de 1 a
hilo-rule-lies = Mentiras permitidas por rodada
hilo-rule-strategy = Como eu jogo
hilo-rule-halve = Pela metade: sempre o do meio
hilo-rule-mixed = Variado: nenhum número está a salvo
hilo-rule-coach = Dê dicas sobre meus palpites
hilo-start = Começar uma nova partida
hilo-bad-max = O maior número deve ser um inteiro de 1 a 10^18, em algarismos.
hilo-expired = Essa partida terminou.
hilo-expired-why = O endereço está danificado ou é anterior ao último início do servidor.

## The classic game, as the assignment words it

classic-won = Ótimo! Acertei!

## The classic game, beyond the assignment

classic-just-guessed = Acabei de sugerir “{ $thing }”, e você respondeu que não.
classic-already-known = Já conheço “{ $thing }”: responder { $answer } a “{ $question }” levou por outro caminho.

## The classic game on a page

classic = O jogo clássico
classic-alive = É um ser vivo?
classic-edible = Dá para comer?
classic-flying = Pode voar?
classic-bicycle = bicicleta
classic-pizza = pizza
classic-crocodile = crocodilo
classic-owl = coruja
classic-think = Pense em algo
classic-guessing = Espere, não me conte
classic-so-sure = Ah, não, eu tinha tanta certeza…
classic-which-question = Que pergunta dá sim para isso e não para “{ $guess }”?
classic-skip = Pular
classic-taught = Agora eu conheço
classic-your-tree = Sua árvore
classic-size = { $things }, { $questions } de profundidade
classic-now-knows = Sua árvore agora conhece { $things }.
classic-picture = A árvore, com seu caminho iluminado
classic-whole = Ver a árvore inteira
classic-path-only = Ver só o meu caminho
classic-outline = Ler como esquema
classic-files = Baixar, carregar um arquivo ou recomeçar
classic-format = Formato
classic-download = Baixar
classic-file = Um arquivo de árvore, em qualquer desses formatos
classic-load = Carregar
classic-first = Recomeçar da primeira árvore
classic-bare = Recomeçar de uma só coisa
classic-replaces = Isso substitui sua árvore, com tudo o que você ensinou. Continuar?
classic-no-script = Sem JavaScript, sua árvore só dura enquanto você ficar neste jogo. Baixe-a para guardá-la.
classic-too-large = a página aceita uma árvore de até { $bytes } bytes; o qgame joga com maiores
classic-unreadable = não foi possível ler a árvore que seu navegador guardou ({ $fault })
classic-no-file = escolha primeiro um arquivo
classic-empty-file = está vazio
classic-not-loaded = esse arquivo não foi carregado, e sua árvore continua igual: { $fault }

## What stands around every page, and what its script says

description = Pense em qualquer coisa, e eu adivinho.
skip-to-page = Ir para o conteúdo
sections = Seções
section-twenty = { $twenty }Perguntas
section-twenty-start = Vinte{" "}
section-classic = Clássico
section-knowledge = Saber
for-the-owner = Administração
the-api = A API
unreachable = Não consigo acessar o servidor. Nada se perdeu: tente de novo em instantes.
tree-unstored = Este navegador não vai guardar sua árvore. Baixe-a para não perdê-la.
tree-unrestored = Esta não é a sua árvore: não consegui acessar o servidor para mostrá-la. A sua está a salvo, e qualquer botão tenta de novo.
tree-changed = Sua árvore mudou em outra aba, por isso essa lição não foi acrescentada. Ela está assim agora.
refusal-missing = Procurei por toda parte.
refusal-busy = Um momento, por favor.
refusal-barred = Não posso permitir isso.
refusal-other = Isso não funcionou.
go-to-start = Ir para o início
damaged-address = o endereço desta partida está incompleto ou danificado

## The front page

home-title-anything = Pense em qualquer coisa
home-title-something = Pense em algo
home-heading = Pense em { $what }
home-anything = qualquer coisa.
home-something = algo.
home-pick = Escolha uma das { $count } coisas que eu conheço ({ $first } … { $last }).
home-examples = Um pinguim, uma panqueca, a Lua.
home-turns = Tenho { turns } para adivinhar, e uma ou duas respostas erradas não vão me deter.
home-start = Já pensei
home-themes = Ou escolha um tema
home-hilo = Você adivinha o meu número, depois eu adivinho o seu. Vale até mentir.
home-classic = Uma árvore de perguntas só sua. Vença-a e veja-a crescer.
home-knowledge = Explore as { $count } coisas e veja quais são mais parecidas.

## A game in one file

waking = Um momento…
needs-script = Este jogo funciona no seu navegador e precisa de JavaScript. Se isto for uma prévia, abra o arquivo em um navegador.
cannot-run = O jogo não pôde ser iniciado. Recarregue a página ou abra-a em um navegador mais recente.
unkept = Este navegador não guarda lições, por isso elas se perdem quando você sai. Você pode salvá-las em um arquivo, em “{ your-lessons }”.
trial-unkept = Isto é um teste, e nada é guardado. Feche esta aba para continuar criando seu jogo.
licences = Licenças
file-too-large = Esse arquivo é grande demais: o máximo é { $kilobytes } KB.
your-lessons = Suas lições
lessons-about = O que você ensina a este jogo fica neste navegador. Salve em um arquivo para ter uma cópia ou levar para outro aparelho.
lessons-count = { $count ->
        [one] { $figure } lição
       *[other] { $figure } lições
    }
lessons-save = Salvar em um arquivo
lessons-forget = Esquecer todas
lessons-forget-sure = Esquecer todas as lições que este navegador guarda para este jogo?
lessons-file = Um arquivo de lições salvas
lessons-load = Carregar
lessons-loaded = { $count ->
        [0] Esse arquivo não tem nenhuma lição nova para mim.
        [one] Acrescentei 1 lição.
       *[other] Acrescentei { $count } lições.
    }
lessons-not-loaded = esse arquivo não foi carregado, e suas lições continuam iguais: { $fault }
home-link = O link de casa
home-link-about = Quem ler o código ou seguir o link joga aqui e ensina sem revisão.
home-link-code = O link de casa como código QR

## Make your own

make = Crie o seu
home-make = Transforme uma planilha em um jogo, em um só arquivo para distribuir.
make-about = Dê-me uma planilha com uma linha por coisa e um cabeçalho em cada coluna, e eu transformo as colunas em perguntas.
make-stays-here = Ela nunca sai deste aparelho.
make-goes-to-server = O servidor a lê e não guarda nada.
make-file = Solte uma planilha aqui
make-file-kinds = Do Excel (xlsx), do LibreOffice (ods) ou qualquer arquivo CSV.
make-read-file = Ler o arquivo
make-cells = Ou cole as células
make-cells-example =
    animal{"\u0009"}patas{"\u0009"}põe ovos
    galinha{"\u0009"}2{"\u0009"}sim
    vaca{"\u0009"}4{"\u0009"}não
make-read-cells = Ler as células
make-example = Experimentar um exemplo
make-example-title = Aves de jardim
make-untitled = Meu jogo
make-no-sheet = escolha um arquivo ou cole algumas células
make-not-read = essa planilha não foi lida: { $fault }
make-too-many = ela gera mais de { $count } respostas, demais para uma página; guesswork export a aceita
make-made = { $things }, { $questions }
make-another = Usar outra planilha
make-title = O título do jogo
make-play = Jogar
make-download = Baixar o jogo
make-hand-out = É um único arquivo, que abre com dois cliques e não precisa de internet. Envie por e-mail ou guarde em um pendrive.
make-twins = Gêmeos
make-twins-about = Nenhuma pergunta distingue estas coisas. Acrescente uma coluna em que sejam diferentes.
make-problems = Células a verificar
make-columns = Suas colunas
make-columns-about = Toque em um texto para mudá-lo. {"{}"} representa o valor de uma célula.
make-names = Os nomes das coisas
make-left-out = Excluída
make-leave-out = Excluir
make-bring-back = Recuperar
make-wording = O texto da pergunta
make-keep = Manter
make-questions = O que vou perguntar
make-more = e mais { $count }

## Looking through the knowledge

what-i-know = O que eu sei
search = Buscar
search-things = Buscar entre as coisas
search-questions = Buscar entre as perguntas
look-for-thing = Procure uma coisa
look-for-question = Procure uma pergunta
no-such-thing = Ainda não conheço nada assim.
no-such-question = Ainda não conheço essa pergunta.
results-found = Resultado: { $results }
pages = Páginas
page-previous = Anterior
page-next = Próxima
page-number = Página { $number } de { $pages }
also-called = Outros nomes: { $names }.
taught-by-player = Aprendi isto em uma partida.
thought-of = { $count ->
        [one] Apareceu em { $count } partida.
       *[other] Apareceu em { $count } partidas.
    }
most-like = O mais parecido
no-answers = Ainda não conheço respostas para isto.
people-differ = As opiniões variam

## A sheet's questions

sheet-ask-yes-no = { $label }?
sheet-ask-value = { $label }: { $value }?
sheet-ask-after-question = { $question } { $value }?
sheet-more-than = mais de { $number }
sheet-after-year = depois de { $year }
sheet-year-before-era = { $year } a.C.
sheet-decimal-mark = ,

## The words by which a sheet is read

sheet-yes = sim, verdadeiro, sempre
sheet-usually = provavelmente, geralmente, frequentemente
sheet-sometimes = às vezes, as vezes, talvez, depende
sheet-rarely = provavelmente não, raramente
sheet-no = não, nao, falso, nunca
sheet-unknown = desconhecido, desconhecida, não sei
sheet-none = nenhum, nenhuma, nada, não tem
sheet-and = e/ou, e, ou
sheet-colours = amarelo, azul, branco, castanho, cinza, laranja, marrom, preto, rosa, roxo, verde,
    vermelho
sheet-months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro,
    novembro, dezembro
sheet-least = mín, mínimo, mínima, minimo, minima
sheet-most = máx, máximo, máxima, maximo, maxima, até
sheet-name-headers = nome
sheet-trait-headers = característica, atributo, pergunta
sheet-identifier-headers = código, codigo, identificador, imagem, foto, descrição, notas
sheet-header-words = é, tem, pode, voa, cor, tamanho, idade, olhos, cabelo, pernas, espécie, raça,
    gênero, personagem, peso, altura, tipo, família
sheet-covers = leia-me, capa, notas, instruções
