# Machine-translated from English.

tables = Spieltische
table-new = Neuer Tisch
table-numbered = Tisch { $number }
table-line = { $round ->
    [0] { $count } im Spiel
   *[other] Runde { $round } · { $count } im Spiel
}
table-empty = Noch ist niemand da. Füge Helden aus deiner Bibliothek, Monster aus den Werteblöcken eines Spiels oder nur einen Namen hinzu.
table-add = Hinzufügen…
table-add-first = Figuren hinzufügen…
table-added = { $count ->
    [one] 1 NSC hinzugefügt.
   *[other] { $count } NSC hinzugefügt.
}
table-back = Zurück zu { $name }
undo-partly = Rückgängig gemacht, außer bei { $names } (inzwischen erneut geändert). „Rückgängig“ auf dem jeweiligen Bogen geht weiter zurück.
npc = NSC

turn-first = Erster Zug
turn-next = Nächster Zug
order = Zugfolge
order-roll = Zugfolge würfeln
order-sort = Sortieren
order-choose = Zugfolge…
order-of = Zugfolge von { $name }
order-newcomers = Nur für die ohne Zahl
order-again = Für alle neu beginnen
order-end = Zugfolge beenden
order-which = Was entscheidet, wer zuerst dran ist? Sheaf merkt es sich für dieses Spiel. Du kannst auch Zahlen eingeben oder Figuren an ihrem Bild ziehen.
order-by-hand = Gib vor jedem Namen eine Zahl ein oder zieh Figuren an ihrem Bild.
order-by-roll = { $name } würfeln
order-by-field = Höchster Wert in { $name }
order-unrolled = Für { $names } kam keine Zahl heraus. Gib vor dem Namen eine ein.

member-details = Details zu { $name }
member-has-turn = Details zu { $name }, gerade am Zug
member-open = Ganzen Bogen öffnen
member-open-named = Bogen von { $name } öffnen
member-drag = { $name } verschieben
member-drag-hint = Zieh, um die Reihenfolge zu ändern.
member-name = Name der Figur
member-note = Notiz zu { $name }
member-note-hint = Notiz hinzufügen
member-missing = Fehlt: Dieser Charakter ist nicht mehr in deiner Bibliothek.
member-unreadable = Dieser NSC lässt sich nicht lesen. Er bleibt unverändert in der Datei des Tischs.
member-target = Ziel
member-mark = Auf { $name } zielen
member-rolls = Alle Würfe von { $name }
member-roll = { $name } würfelt { $roll }
member-give-turn = Zug übergeben
member-keep = In die Bibliothek verschieben
member-remove = Vom Tisch entfernen
template-keep = Als Vorlage behalten
template-kept = In { $folder } abgelegt. „Hinzufügen…“ erstellt an jedem Tisch Kopien davon.
folder-templates = Vorlagen

pool-change = { $pool } von { $name } ändern
pool-change-hint = Gib einen Betrag wie 7, 12+5 oder 2W6 ein, auf Wunsch mit Schadensart, und drücke Enter. Ohne Vorzeichen ist es Schaden; + addiert, − zieht ab.
marked = { $count ->
    [one] 1 Ziel
   *[other] { $count } Ziele
}
marked-hint = Würfe zielen auf sie.
marked-all = den Zielen
marked-effect = Effekt auf die Ziele
marked-remove = Ziele vom Tisch entfernen
marked-clear = Ziele abwählen

adding-title = Figuren hinzufügen · { $count } im Spiel
adding-stat-blocks = Werteblöcke
adding-name = Nur Name
adding-add = Hinzufügen
adding-seated = Im Spiel
adding-seat = { $name } am Tisch
adding-count = { $count } × { $name } hinzufügen
adding-no-stat-blocks = Dieses Spiel hat keine Werteblöcke. Wähle ein anderes Spiel, erstelle zufällige NSC oder füge einen Namen hinzu.
adding-no-characters = Deine Bibliothek hat noch keine Charaktere. Für Werteblöcke, zufällige NSC und Namen brauchst du keine.
adding-open-file = { $name } zur Bibliothek hinzufügen, um hier mitzuspielen
adding-name-note = Für alle und alles, was zum Zug kommt und keinen Bogen braucht: eine Menschenmenge, ein Feuer, die steigende Flut.
adding-name-box = Name der neuen Figur

clocks = Uhren
clock = Uhr
clock-add = Uhr hinzufügen
clock-name = Was sie zählt
clock-segments = { $count } Segmente
clocks-none = Keine Uhren. Starte mit + einen Countdown.
member-menu = Mehr zu { $name }

turn-start-own = Meinen Zug beginnen
turn-end-own = Meinen Zug beenden
turn-clock-failed = Der Zug hat gewechselt, aber was das für { $name } bewirkt, musst du selbst eintragen. { $problem }
