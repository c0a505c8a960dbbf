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
check-unknown-tag = Kein Paket deklariert das Tag `{ $tag }`.
check-tag-hint = Ergänze es in den Regeln unter `tags`.
check-not-a-member = Das Tag `{ $tag }` gehört nicht zu den `members` dieses Werts.
check-loop = `{ $name }` hängt von sich selbst ab: { $path }.
check-loop-hint = Mach eines davon zur Eingabe oder berechne es aus etwas anderem.
check-item-field = `{ $of }` hat kein Feld `{ $name }`.
check-item-field-hint = Deklariere es unter `contentTypes.{ $of }.fields`.
check-item-required = Jeder Eintrag vom Typ `{ $of }` braucht das Feld `{ $name }`.
check-item-value = Das Feld `{ $name }` kann das nicht enthalten.
check-integers-hint = Erwartet wird eine Liste ganzer Zahlen.
check-unique-hint = Erwartet wird eine Liste von Namen, jeder nur einmal.
check-item-type = `{ $name }` ist nicht vom Typ `{ $of }`.
check-no-param = Die Aktion `{ $action }` hat keinen Parameter `{ $name }`.
check-not-taken = `{ $name }` nimmt `{ $value }` nicht an.
check-derived-param = `{ $name }` hat eine `formula` und lässt sich daher nicht angeben.
check-derived-param-hint = Gib die Parameter an, aus denen es berechnet wird.
check-long-decimal = `{ $number }` wird auf sechs Stellen gerundet.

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
check-companion-itself = Ein Wert kann nicht sein eigenes Begleitfeld sein.
check-companion-role = Eine Kachel hat höchstens je ein `modifier`, `max` und `detail`.
check-companion-hidden = `{ $name }` ist verborgen und kann daher kein Begleitfeld sein.
check-companion-chain = `{ $name }` hat selbst Begleitfelder und kann daher keines sein.
check-companion-number = `modifier` und `max` sind Zahlen neben einer Zahl. `detail` kann alles sein.

check-missing-text = Kein Text für `{ $key }`.
check-missing-text-hint = Ergänze `{ $key }: …` in { $file }.
check-unused-text = Nichts verwendet den Text `{ $key }`.
check-phrase = Eine Voraussetzung wird in einen Satz eingesetzt und sollte daher keiner sein.
check-phrase-hint = Schreibe nur, was nötig ist, etwa „Stärke 13“.
check-slot-prompt = Diese Frage lautet für jeden Platz gleich.
check-slot-prompt-hint = Setze `{"{slot}"}` hinein.
check-argument = Dieser Text erhält kein Argument `{ $name }`.
check-argument-item-hint = Möglich sind `name`, `tags`, ein Eintragsfeld, `texts_<text>`, `self_<key>` oder `tag_<tag>`, auch mit `has_` davor oder `_name` danach.
check-argument-headline-hint = Möglich sind `field_<field>`, `type_<type>` oder `link_<slot>`, mit `_` für jeden Punkt.
check-argument-none-hint = Er nimmt keine an. Setze Klammern zwischen Apostrophe, um sie zu zeigen.
check-argument-ambiguous = `{ $name }` kann `{ $first }` oder `{ $second }` sein. Benenne eines um.
check-message-unclosed = Diese Klammer wird nicht geschlossen, wo ihr Argument endet.
check-message-stray = Diese Klammer schließt nichts und wird daher angezeigt.
check-message-brace-hint = Setze eine Klammer zwischen Apostrophe, um sie zu zeigen.
check-message-name = Das ist kein Name eines Arguments.
check-message-name-hint = Verwende Buchstaben, Ziffern und `_`, das auch für Punkt oder Bindestrich steht.
check-message-kind = `{ $word }` ist keine Art von Argument.
check-message-offset = Auf `offset` muss eine Zahl folgen.
check-message-case-text = Der Fall `{ $word }` hat keinen Text.
check-message-case-hint = Schreibe jeden Fall als ein Wort und danach seinen Text in Klammern.
check-message-other = Dieses `{ $word }` braucht einen Fall `other`.
check-message-deep = Diese Argumente sind zu tief verschachtelt.
check-message-case = Keine Zahl fällt unter `{ $word }`.
check-message-style = `{ $word }` ist kein Zahlenformat, das Sheaf kennt, und wird ignoriert.
check-message-style-hint = Verwende `integer`, `percent` oder ein Muster wie `::sign-always .00`.
check-html = HTML ist in Beschreibungen nicht erlaubt. Verwende Markdown.
check-round-hint = Runde es mit floor(…), ceil(…) oder round(…).

check-reserved = Das Format behält sich den Namen `{ $name }` hier vor.
check-reserved-hint = Verwende einen anderen Namen als { $list }.
check-field-root = `{ $name }` hat in Formeln eine eigene Bedeutung, daher lehnen andere Apps ein Feld ab, das so beginnt.
check-field-root-hint = Beginne die ID mit einem anderen Wort.
check-field-keyword = Keine Formel kann `{ $name }` lesen, weil ein Teil davon ein reserviertes Wort ist.
check-name-from-field = Ein Name kann nur aus einem Feld vom Typ `string` kommen, und `{ $name }` ist keines.
check-name-from-state = Der Name eines Exemplars kann nur aus einem Zustand vom Typ `string` kommen, und `{ $name }` ist keiner.
check-name-from-hint = Deklariere einen unter `state`.
check-computed-is-state = `{ $name }` ist schon ein Zustand, daher braucht der berechnete Wert einen anderen Namen.
check-per-copy = Nur die `fields` eines Inhaltstyps können `perCopy` sein.
check-open = Kein Paket kann dieser Aufzählung Werte hinzufügen, daher kann sie nicht `open` sein.
check-open-hint = Möglich ist das bei Feldern, Eintragsfeldern, Zuständen und Parametern einer Aktion der Regeln oder eines Eintrags.
check-view-nested = `{ $name }` und `{ $other }` lassen sich nicht beide von einem anderen Charakter lesen, weil eines mit dem anderen beginnt.
check-view-field = Das Spiel hat kein Feld `{ $name }` dieses Typs.
check-view-hint = Spielen die Beteiligten ein anderes Spiel, nenne es unter `pack` der Rolle.
check-view-open = Das kann nur `open` sein, wenn das Feld `{ $name }` eine offene Aufzählung ist.
check-link-start = Das Spiel der Verknüpfung `{ $link }` hat keinen Start `{ $name }`.
check-standard-copies = Jeder Charakter erhält { $count } Standardexemplare von `{ $of }`, darf aber nur { $max } haben.

check-add-as = Werte und eingebettete Optionen haben keine Exemplare.
check-add-as-hint = `addAs` passt zu einer Abfrage oder zu `items`.
check-active-when = Mit `activate: false` ist das Gewählte nie aktiv, daher hält das nur die eigenen `effects` der Auswahl zurück.
check-unique-pack = Diese Gruppe gehört zu `{ $pack }`, das weder dieses Paket noch eine seiner Abhängigkeiten ist.
check-preset-copy = `{ $name }` fügt das Gewählte als Exemplar hinzu und lässt sich daher nicht vorgeben. Überlass es den Spielenden.
check-owner-self = Die Regeln haben keinen Inhalt, den `self` meinen könnte.
check-owner-self-hint = Nenne den Eintrag, der die Auswahl hat.
check-no-choice = `{ $item }` hat keine Auswahl `{ $name }`.

check-no-results = `{ $action }` hat einen Ausgang, aber keine `results`, daher hat das Ergebnis keinen Text.
check-no-results-hint = Zähle die Ergebnisse auf oder nenne `bands`.
check-done = Dieser Schritt bietet `#done` nie an.
check-done-hint = Gib ihm ein `repeat`, dessen `min` unter `max` liegt.
check-random-pauses = Ein zufälliger Start hält an diesem Schritt an und fragt.
check-random-pauses-hint = Gib ihm `recommend` oder `random`.
check-grant-only = `{ $name }` ist `grantOnly` und lässt sich daher nicht hinzufügen.
check-grant-only-hint = Verleihe es, biete es in einer Auswahl an oder gib dem Eintrag `grantOnly: false`.
check-effect-place = Ein Effekt mit `op: { $op }` kann hier nicht stehen.
check-effect-place-hint = Setze ihn in die `effects` eines Eintrags, eines Inhaltstyps oder der Regeln.
check-from-self = Die Regeln haben keinen eigenen Eintrag, daher geht hier nur `any`.
check-band-value = Das bewirkt beim Wurf von `{ $action }` nichts, weil die Stufen `{ $set }` keinen `value` haben.
check-band-value-hint = Gib den Stufen einen `value` oder lass `band` weg, um die Summe zu begrenzen.
