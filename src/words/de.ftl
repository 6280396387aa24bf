### German. Model-translated: corrections are welcome. en.ftl explains the entries.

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
