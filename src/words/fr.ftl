### French. Model-translated: corrections are welcome. en.ftl explains the entries.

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
