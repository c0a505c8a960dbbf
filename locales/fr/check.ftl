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
check-unknown-tag = Aucun pack ne déclare l’étiquette `{ $tag }`.
check-tag-hint = Ajoutez-la à `tags` dans les règles.
check-not-a-member = L’étiquette `{ $tag }` ne fait pas partie des `members` de cette valeur.
check-loop = `{ $name }` dépend de lui-même : { $path }.
check-loop-hint = Faites de l’un d’eux un champ à saisir, ou calculez-le à partir d’autre chose.
check-item-field = Un `{ $of }` n’a pas de champ `{ $name }`.
check-item-field-hint = Déclarez-le sous `contentTypes.{ $of }.fields`.
check-item-required = Chaque `{ $of }` doit avoir le champ `{ $name }`.
check-item-value = Le champ `{ $name }` ne peut pas contenir cela.
check-integers-hint = Une liste de nombres entiers est attendue.
check-unique-hint = Une liste de noms est attendue, chacun une seule fois.
check-item-type = `{ $name }` n’est pas du type `{ $of }`.
check-no-param = L’action `{ $action }` n’a pas de paramètre `{ $name }`.
check-not-taken = `{ $name }` n’accepte pas `{ $value }`.
check-derived-param = `{ $name }` a une `formula` et ne peut donc pas recevoir de valeur.
check-derived-param-hint = Fournissez les paramètres qui servent à le calculer.
check-long-decimal = `{ $number }` est arrondi à six décimales.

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
check-companion-itself = Une valeur ne peut pas être associée à elle-même.
check-companion-role = Une tuile a au plus un `modifier`, un `max` et un `detail`.
check-companion-hidden = `{ $name }` est masqué et ne peut donc pas être associé.
check-companion-chain = `{ $name }` a ses propres champs associés et ne peut donc pas en être un.
check-companion-number = Un `modifier` ou un `max` est un nombre à côté d’un nombre. Un `detail` peut être n’importe quoi.

check-missing-text = Aucun texte pour `{ $key }`.
check-missing-text-hint = Ajoutez `{ $key }: …` à { $file }.
check-unused-text = Rien n’utilise le texte `{ $key }`.
check-phrase = Un prérequis s’insère dans une phrase et ne devrait donc pas en être une.
check-phrase-hint = N’écrivez que ce qu’il faut, comme « Force 13 ».
check-slot-prompt = Cette invite est identique pour tous les emplacements.
check-slot-prompt-hint = Ajoutez-y `{"{slot}"}`.
check-argument = Ce texte ne reçoit pas d’argument `{ $name }`.
check-argument-item-hint = Il accepte `name`, `tags`, un champ d’élément, `texts_<text>`, `self_<key>` ou `tag_<tag>`, avec `has_` devant ou `_name` derrière.
check-argument-headline-hint = Il accepte `field_<field>`, `type_<type>` ou `link_<slot>`, avec `_` pour chaque point.
check-argument-none-hint = Il n’en accepte aucun. Pour afficher des accolades, placez-les entre apostrophes.
check-argument-ambiguous = `{ $name }` peut désigner `{ $first }` ou `{ $second }`. Renommez l’un des deux.
check-message-unclosed = Cette accolade n’est pas fermée là où son argument se termine.
check-message-stray = Cette accolade ne ferme rien : elle est donc affichée.
check-message-brace-hint = Pour afficher une accolade, placez-la entre apostrophes.
check-message-name = Ceci n’est pas un nom d’argument.
check-message-name-hint = Utilisez des lettres, des chiffres et `_`, qui remplace aussi le point et le tiret.
check-message-kind = `{ $word }` n’est pas un type d’argument.
check-message-offset = `offset` doit être suivi d’un nombre.
check-message-case-text = Le cas `{ $word }` n’a pas de texte.
check-message-case-hint = Écrivez chaque cas en un mot, puis son texte entre accolades.
check-message-other = Ce `{ $word }` a besoin d’un cas `other`.
check-message-deep = Ces arguments sont trop imbriqués.
check-message-case = Aucun nombre ne relève du cas `{ $word }`.
check-message-style = `{ $word }` n’est pas un style de nombre connu de Sheaf : il est donc ignoré.
check-message-style-hint = Utilisez `integer`, `percent`, ou un motif comme `::sign-always .00`.
check-html = Le HTML n’est pas permis dans une description. Utilisez Markdown.
check-round-hint = Arrondissez avec floor(…), ceil(…) ou round(…).

check-reserved = Le format se réserve ici le nom `{ $name }`.
check-reserved-hint = Utilisez un autre nom que { $list }.
check-field-root = `{ $name }` a un sens propre dans les formules : les autres applications refusent donc un champ qui commence ainsi.
check-field-root-hint = Commencez l’ID par un autre mot.
check-field-keyword = Aucune formule ne peut lire `{ $name }`, car une partie est un mot réservé.
check-name-from-field = Un nom ne peut venir que d’un champ de type `string`, ce que `{ $name }` n’est pas.
check-name-from-state = Le nom d’un exemplaire ne peut venir que d’un état de type `string`, ce que `{ $name }` n’est pas.
check-name-from-hint = Déclarez-en un sous `state`.
check-computed-is-state = `{ $name }` est déjà un état : la valeur calculée doit donc porter un autre nom.
check-per-copy = Seuls les `fields` d’un type de contenu peuvent être `perCopy`.
check-open = Aucun pack ne peut ajouter de valeurs à cette énumération : elle ne peut donc pas être `open`.
check-open-hint = C’est possible pour un champ, un champ d’élément, un état, ou un paramètre d’une action des règles ou d’un élément.
check-view-nested = `{ $name }` et `{ $other }` ne peuvent pas être lus tous deux chez un autre personnage, car l’un commence par l’autre.
check-view-field = Le jeu n’a pas de champ `{ $name }` de ce type.
check-view-hint = Si les participants jouent à un autre jeu, nommez-le dans le `pack` du rôle.
check-view-open = Ceci ne peut être `open` que si le champ `{ $name }` est une énumération ouverte.
check-link-start = Le jeu du lien `{ $link }` n’a pas de départ `{ $name }`.
check-standard-copies = Chaque personnage reçoit { $count } exemplaires standard de `{ $of }`, mais ne peut en avoir que { $max }.

check-add-as = Les valeurs et les options intégrées n’ont pas d’exemplaires à ajouter.
check-add-as-hint = `addAs` va avec une requête ou `items`.
check-active-when = Avec `activate: false`, les options choisies ne sont jamais actives : ceci ne retient donc que les `effects` du choix lui-même.
check-unique-pack = Ce groupe appartient à `{ $pack }`, qui n’est ni ce pack ni l’une de ses dépendances.
check-preset-copy = `{ $name }` ajoute ses options comme exemplaires : un don ne peut donc pas l’imposer. Laissez ce choix au joueur.
check-owner-self = Les règles n’ont pas de contenu que `self` puisse désigner.
check-owner-self-hint = Nommez l’élément qui porte le choix.
check-no-choice = `{ $item }` n’a pas de choix `{ $name }`.

check-no-results = `{ $action }` a une issue mais pas de `results` : son résultat n’a donc pas de texte.
check-no-results-hint = Listez ses résultats, ou nommez des `bands`.
check-done = Cette étape ne propose jamais `#done`.
check-done-hint = Donnez-lui un `repeat` dont le `min` est inférieur au `max`.
check-random-pauses = Un départ aléatoire s’arrête à cette étape pour poser une question.
check-random-pauses-hint = Donnez-lui `recommend` ou `random`.
check-grant-only = `{ $name }` est `grantOnly` et ne peut donc pas être ajouté.
check-grant-only-hint = Accordez-le, proposez-le dans un choix, ou donnez `grantOnly: false` à l’élément.
check-effect-place = Un effet avec `op: { $op }` ne peut pas figurer ici.
check-effect-place-hint = Placez-le dans les `effects` d’un élément, d’un type de contenu ou des règles.
check-from-self = Les règles n’ont pas d’élément propre : seul `any` est possible ici.
check-band-value = Ceci est sans effet sur le jet de `{ $action }`, car l’échelle `{ $set }` n’a pas de `value`.
check-band-value-hint = Donnez une `value` à l’échelle, ou retirez `band` pour borner le total.
