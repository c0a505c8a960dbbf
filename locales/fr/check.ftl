# Machine-translated from English.

check-error = { $place }: erreur : { $cause }
check-warning = { $place }: avertissement : { $cause }
check-summary = { $errors ->
    [one] { $errors } erreur
   *[other] { $errors } erreurs
}, { $warnings ->
    [one] { $warnings } avertissement
   *[other] { $warnings } avertissements
}
build-refused = Aucune publication n’a été écrite, car le pack contient des erreurs.

check-did-you-mean = Vouliez-vous dire `{ $name }` ?
check-known = Possibilités ici : { $list }.
check-syntax = Lecture impossible : { $message }.
check-syntax-hint = Vérifiez l’indentation, et mettez entre guillemets droits tout texte qui contient « :  » ou «  # », ou qui commence par un crochet, une accolade ou un guillemet.
check-unknown-key = Clé `{ $key }` inconnue.
check-unknown-word = Valeur `{ $word }` inconnue.
check-missing-key = { $count ->
    [one] Il manque { $keys }.
   *[other] Il manque l’une de ces clés : { $keys }.
}
check-excluded = `{ $key }` ne va pas avec ce `{ $other }`.
check-expected = { $kind ->
    [text] Texte attendu.
    [formula] Formule, nombre, true ou false attendu.
    [boolean] Valeur true ou false attendue.
    [integer] Nombre entier attendu, et pas aussi bas.
    [number] Nombre attendu.
    [list] Liste attendue.
    [map] Clés avec valeurs attendues.
   *[other] Valeur simple attendue.
}
check-quote-hint = Mettez la valeur entre guillemets droits.
check-misspelt = `{ $text }` n’est pas un nom valide ici.
spelling-dotted = Utilisez des mots en minuscules avec tirets et points, comme `gear.long-rope`.
spelling-slug = Utilisez des mots en minuscules avec tirets, comme `long-rest`.
spelling-name = Utilisez un seul mot commençant par une minuscule, comme `hitDice`.
spelling-field = Utilisez des mots avec des points et sans tiret, comme `hitDice.max` : dans une formule, un tiret est un signe moins.
spelling-version = Utilisez trois nombres, comme `0.1.0`.
spelling-language = Utilisez un code de langue, comme `en` ou `pt-BR`.
spelling-licence = Utilisez un nom SPDX, comme `CC-BY-4.0`.
check-empty-list = Cette liste doit avoir au moins une entrée.
check-twice = `{ $id }` est défini deux fois.
check-twice-hint = Un autre fichier du pack le définit aussi.
check-id-path = L’ID `{ $id }` ne correspond pas au chemin du fichier.
check-id-path-hint = Nommez-le `{ $id }`, ou déplacez le fichier vers { $file }.
check-licence = La licence { $licence } exige `{ $key }`.
check-licence-hint = Ajoutez cette clé au manifeste, dans les termes qu’exige la licence.
check-reserved-id = L’ID `homebrew` est réservé au contenu propre aux personnages.
check-dependency-hint = Installez ce pack, ou indiquez-le avec --pack.

check-no-field = Aucun champ nommé `{ $name }`.
check-no-name = `{ $name }` ne désigne rien d’utilisable ici.
check-formula-syntax = Cette formule est illisible. Attendu ici : { $expected }.
check-no-such = { $kind ->
    [field] Aucun champ nommé `{ $name }`.
    [type] Aucun type de contenu nommé `{ $name }`.
    [action] Aucune action nommée `{ $name }`.
    [bands] Aucune échelle de résultats nommée `{ $name }`.
    [item] Aucun élément nommé `{ $name }`.
    [group] Aucun groupe nommé `{ $name }`.
   *[other] `{ $name }` ne désigne rien.
}
check-tag-hint = Ajoutez-la à `tags` dans les règles.
check-loop = `{ $name }` dépend de lui-même : { $path }.
check-loop-hint = Faites de l’un d’eux un champ à saisir, ou calculez-le à partir d’autre chose.
check-item-field = Un `{ $of }` n’a pas de champ `{ $name }`.
check-item-field-hint = Déclarez-le sous `contentTypes.{ $of }.fields`.
check-item-required = Chaque `{ $of }` doit avoir le champ `{ $name }`.
check-no-param = L’action `{ $action }` n’a pas de paramètre `{ $name }`.

check-no-group = `{ $name }` n’est dans aucun groupe et s’affiche donc sous Autres.
check-no-group-hint = Donnez-lui `groups` ou `hidden` sous `display.fields`.
check-group-hint = Ajoutez-le à `display.groups`.
check-empty-group = Le groupe `{ $name }` n’a aucun champ et ne s’affiche donc jamais.
check-empty-group-hint = Donnez `groups: [{ $name }]` à un champ, ou une requête `members` au groupe.
check-group-kind = Le groupe `{ $name }` contient des actions ou du contenu : un champ ne peut donc pas y figurer.
check-hidden-hint = Un champ masqué ne s’affiche dans aucun groupe.
check-hint-for-nothing = Un `{ $of }` n’a pas de `{ $name }` : ces indications sont donc sans effet.
check-widget-type = Ce widget ne peut pas contenir une valeur de ce type : il est donc ignoré.
check-widget-max = Les pastilles et les jauges exigent un maximum : ceci s’affiche donc comme un nombre.
check-widget-max-hint = Donnez au champ un `max`, ou un champ associé `as: max`.
check-format-type = Ce format est destiné aux nombres : il est donc sans effet ici.

check-missing-text = Aucun texte pour `{ $key }`.
check-missing-text-hint = Ajoutez `{ $key }: …` à { $file }.
check-unused-text = Rien n’utilise le texte `{ $key }`.
check-message = Les accolades de ce message ne forment pas des arguments ICU.
check-message-hint = Fermez chaque accolade, et donnez à `plural` et `select` un cas `other`.
check-html = Le HTML n’est pas permis dans une description. Utilisez Markdown.
check-round-hint = Arrondissez avec floor(…), ceil(…) ou round(…).
check-roll-tag = Aucun jet n’a l’étiquette `{ $tag }`.
