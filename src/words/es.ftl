### Spanish. Model-translated: corrections are welcome. en.ftl explains the entries.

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
