### Portuguese. Model-translated: corrections are welcome. en.ftl explains the entries.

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
