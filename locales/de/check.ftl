# Machine-translated from English.

check-error = { $place }: Fehler: { $cause }
check-warning = { $place }: Warnung: { $cause }
check-summary = { $errors ->
    [one] 1 Fehler
   *[other] { $errors } Fehler
}, { $warnings ->
    [one] 1 Warnung
   *[other] { $warnings } Warnungen
}
build-refused = Es wurde kein Release geschrieben, weil das Paket Fehler hat.

check-did-you-mean = Meintest du `{ $name }`?
check-known = Hier ist möglich: { $list }.
check-syntax = Das ist nicht lesbar: { $message }.
check-syntax-hint = Prüfe die Einrückung und setze Text in Anführungszeichen, der „: “ oder „ #“ enthält oder mit einer Klammer oder einem Anführungszeichen beginnt.
check-unknown-key = Unbekannter Schlüssel `{ $key }`.
check-unknown-word = Unbekannter Wert `{ $word }`.
check-missing-key = { $count ->
    [one] { $keys } fehlt.
   *[other] Eines davon fehlt: { $keys }.
}
check-excluded = `{ $key }` passt nicht zu diesem `{ $other }`.
check-expected = { $kind ->
    [text] Text erwartet.
    [formula] Formel, Zahl, true oder false erwartet.
    [boolean] true oder false erwartet.
    [integer] Ganze Zahl erwartet, und keine so niedrige.
    [number] Zahl erwartet.
    [list] Liste erwartet.
    [map] Schlüssel mit Werten erwartet.
   *[other] Einfacher Wert erwartet.
}
check-quote-hint = Setze es in Anführungszeichen.
check-misspelt = `{ $text }` ist hier kein gültiger Name.
spelling-dotted = Verwende kleingeschriebene Wörter mit Bindestrichen und Punkten, etwa `gear.long-rope`.
spelling-slug = Verwende kleingeschriebene Wörter mit Bindestrichen, etwa `long-rest`.
spelling-name = Verwende ein einzelnes Wort, das klein beginnt, etwa `hitDice`.
spelling-field = Verwende Wörter mit Punkten und ohne Bindestriche, etwa `hitDice.max`: In einer Formel ist ein Bindestrich ein Minus.
spelling-version = Verwende drei Zahlen, etwa `0.1.0`.
spelling-language = Verwende ein Sprachkürzel, etwa `en` oder `pt-BR`.
spelling-licence = Verwende einen SPDX-Namen, etwa `CC-BY-4.0`.
check-empty-list = Diese Liste braucht mindestens einen Eintrag.
check-twice = `{ $id }` ist doppelt definiert.
check-twice-hint = Es steht auch in einer anderen Datei des Pakets.
check-id-path = Die ID `{ $id }` passt nicht zum Pfad der Datei.
check-id-path-hint = Nenne sie `{ $id }` oder verschiebe die Datei nach { $file }.
check-licence = Die Lizenz { $licence } braucht `{ $key }`.
check-licence-hint = Ergänze es im Manifest, in dem Wortlaut, den die Lizenz verlangt.
check-reserved-id = Die ID `homebrew` ist für eigene Inhalte von Charakteren reserviert.
check-dependency-hint = Installiere das Paket oder gib es mit --pack an.

check-no-field = Kein Feld namens `{ $name }`.
check-no-name = `{ $name }` bezeichnet nichts, was hier verwendbar ist.
check-formula-syntax = Diese Formel ist nicht lesbar: Hier wird { $expected } erwartet.
check-no-such = { $kind ->
    [field] Kein Feld namens `{ $name }`.
    [type] Kein Inhaltstyp namens `{ $name }`.
    [action] Keine Aktion namens `{ $name }`.
    [bands] Keine Ergebnisstufen namens `{ $name }`.
    [item] Kein Eintrag namens `{ $name }`.
    [group] Keine Gruppe namens `{ $name }`.
   *[other] `{ $name }` bezeichnet nichts.
}
check-tag-hint = Ergänze es in den Regeln unter `tags`.
check-loop = `{ $name }` hängt von sich selbst ab: { $path }.
check-loop-hint = Mach eines davon zur Eingabe oder berechne es aus etwas anderem.
check-item-field = `{ $of }` hat kein Feld `{ $name }`.
check-item-field-hint = Deklariere es unter `contentTypes.{ $of }.fields`.
check-item-required = Jeder Eintrag vom Typ `{ $of }` braucht das Feld `{ $name }`.
check-no-param = Die Aktion `{ $action }` hat keinen Parameter `{ $name }`.

check-no-group = `{ $name }` ist in keiner Gruppe und erscheint daher unter „Sonstiges“.
check-no-group-hint = Gib ihm `groups` oder `hidden` unter `display.fields`.
check-group-hint = Ergänze sie unter `display.groups`.
check-empty-group = Die Gruppe `{ $name }` hat keine Felder und erscheint daher nie.
check-empty-group-hint = Gib einem Feld `groups: [{ $name }]` oder der Gruppe eine `members`-Abfrage.
check-group-kind = Die Gruppe `{ $name }` enthält Aktionen oder Inhalte und kann daher kein Feld aufnehmen.
check-hidden-hint = Ein verborgenes Feld erscheint in keiner Gruppe.
check-hint-for-nothing = `{ $of }` hat kein `{ $name }`, daher bewirken diese Hinweise nichts.
check-widget-type = Dieses Widget kann keinen Wert dieses Typs aufnehmen und wird ignoriert.
check-widget-max = Punkte und Leisten brauchen ein Maximum, daher erscheint das als Zahl.
check-widget-max-hint = Gib dem Feld ein `max` oder ein Begleitfeld `as: max`.
check-format-type = Dieses Format ist für Zahlen und bewirkt hier nichts.

check-missing-text = Kein Text für `{ $key }`.
check-missing-text-hint = Ergänze `{ $key }: …` in { $file }.
check-unused-text = Nichts verwendet den Text `{ $key }`.
check-message = Die geschweiften Klammern dieser Meldung bilden keine ICU-Argumente.
check-message-hint = Schließe jede Klammer und gib `plural` und `select` einen Fall `other`.
check-html = HTML ist in Beschreibungen nicht erlaubt. Verwende Markdown.
check-round-hint = Runde es mit floor(…), ceil(…) oder round(…).
check-roll-tag = Kein Wurf hat das Tag `{ $tag }`.
