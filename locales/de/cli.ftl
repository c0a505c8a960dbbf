# Machine-translated from English.

cli-about = Ein Charakterbogen für jedes Pen-&-Paper-Rollenspiel
cli-files = Charakterdateien, die im Fenster geöffnet werden
cli-pack = Paketordner oder Release mit Vorrang vor den mitgelieferten Paketen
cli-lang = Die Sprache der Texte, als Kürzel wie „de“
cli-show = Den Bogen eines Charakters ausgeben
cli-file = Eine Charakterdatei in JSON oder YAML
cli-show-json = Alles, was die Engine berechnet, als JSON ausgeben
cli-convert = Einen Charakter als JSON oder YAML, seine Karten als Notiz oder Charaktere als PDF schreiben
cli-convert-out = Die Zieldatei: .json, .yaml, .yml, .md oder .pdf
cli-call = Engine-Aufrufe beantworten, eine JSON-Anfrage pro Zeile der Standardeingabe

cli-warning = Warnung: { $message }
cli-error = Fehler: { $message }
cli-unknown-extension = { $file } muss auf .json, .yaml, .yml, .md oder .pdf enden.
cli-no-window = Das Fenster lässt sich nicht öffnen: { $reason }. Es braucht ein Display und OpenGL; „sheaf show FILE“ braucht beides nicht.
cli-issues = Regelverstöße
cli-pending = Zu wählen
cli-offers = Angebote
cli-applied = Angewendet

cli-roll = Eine Aktion eines Charakters würfeln oder alle auflisten
cli-roll-name = ID oder Name einer Aktion oder der Wurf einer Karte als Karte/Wurf
cli-roll-faces = Die Augenzahlen der Reihe nach, etwa 17,3
cli-roll-seed = Eine Zahl, die jedes Mal dieselben Augenzahlen ergibt
cli-roll-modifier = Würfel oder eine Zahl als Zuschlag auf diesen Wurf
cli-roll-param = Ein Wert für einen Parameter der Aktion
cli-roll-situational = Ein Wert für eine situative Auswahl
cli-roll-choose = Die Antwort auf eine Auswahl ohne Empfehlung, oder ein Angebot wie ein Wiederholungswurf
cli-roll-entry = Das Exemplar, zu dem die Aktion gehört
cli-roll-save = Die Änderungen in die Datei zurückschreiben
cli-roll-json = Das Ergebnis als JSON ausgeben
cli-not-a-pair = erwartet wird ein Name, dann =, dann ein Wert
cli-roll-unknown = Dieser Charakter kann „{ $name }“ gerade nicht würfeln. Lass den Namen weg, um zu sehen, was möglich ist.
cli-roll-ambiguous = „{ $name }“ ist mehrdeutig: { $list }.
cli-roll-no-param = Diese Aktion hat keinen Parameter „{ $name }“.
cli-roll-needs-choice = { $prompt } Antworte mit --choose und einem von: { $list }.
cli-roll-declined = Nicht genutzt: { $name } (--choose { $option })
cli-roll-needs-window = Diese Aktion braucht Antworten, die nur das Fenster oder „sheaf call“ geben kann.

cli-new = Einen fertigen Zufallscharakter erstellen
cli-new-pack = Die Paket-ID des Spiels
cli-new-start = Der Start der Erschaffung, falls nicht der erste Zufallsstart des Pakets
cli-new-seed = Eine Zahl, die jedes Mal denselben Charakter ergibt
cli-new-output = Die Zieldatei, anstelle der Standardausgabe
cli-new-no-starts = Das Paket „{ $pack }“ kann von sich aus keinen Charakter erstellen.
cli-new-which-start = Gib mit --start einen Start dieses Pakets an: { $list }.

cli-check = Pakete, Charaktere und Notizen prüfen
cli-check-paths = Paketordner, Releases, Charaktere oder Notizen
cli-check-json = Die Probleme als JSON ausgeben
cli-build = Das Release eines Pakets samt Texten schreiben
cli-build-pack = Ein Paketordner oder die ID eines mitgelieferten Pakets
cli-build-output = In diese Datei schreiben statt ausgeben
cli-build-previous = Ein Release ablehnen, auf das sich Charaktere dieses früheren nicht aktualisieren ließen
cli-init = Ein neues Paket anlegen
cli-init-folder = Ein neuer oder leerer Ordner, der dem Paket auch den Namen gibt
cli-init-done = Ein kleines Spiel wurde nach { $folder } geschrieben. Sieh es dir an mit: sheaf preview { $folder }
cli-preview = Das Paketstudio öffnen
cli-preview-folder = Der Ordner des Pakets
cli-convert-paper = Das Seitenformat eines PDFs
cli-force = Eine Datei auch dann ersetzen, wenn sie etwas anderes enthält
cli-needs-force = Gib eine andere Datei an, oder ersetze sie mit --force.
cli-earlier-kept = { $file } enthielt Kommentare oder einen Charakter, die jetzt fehlen. Die vorige Datei liegt im Verlauf: { $kept }
cli-convert-several = Mehrere Charaktere passen nur in ein PDF. Wandle sie einzeln um; geschrieben wird die zuletzt genannte Datei. Nichts wurde geändert.
cli-convert-gm-notes = Einen Tisch mit den Notizen von SL und NSC drucken
