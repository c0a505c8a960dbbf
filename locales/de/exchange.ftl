# Machine-translated from English.

export-together = Mit verknüpften Charakteren exportieren…
export-bundle = Mit enthaltenen Paketen exportieren…
export-selected = Ausgewählte Charaktere exportieren
export-written = { $count ->
    [one] 1 Charakter in { $file } geschrieben.
   *[other] { $count } Charaktere in { $file } geschrieben.
}
export-own-edition = { $name } ist genannt, aber nicht enthalten, denn es ist Sheafs eigene Ausgabe. Jedes Sheaf hat sie, und andere Apps nehmen das offizielle Paket.
export-pack-absent = { $pack } { $version } ist genannt, aber nicht enthalten, denn Sheaf hat es nicht.
export-same-id = Zwei dieser Dateien sind verschiedene Fassungen von { $name }, und ein Export enthält nur eine.
export-added = { $count ->
    [one] 1 Charakter zur Bibliothek hinzugefügt.
   *[other] { $count } Charaktere zur Bibliothek hinzugefügt.
}
export-replaced = { $count ->
    [one] 1 Charakter ersetzt. Seine frühere Fassung steht im Verlauf.
   *[other] { $count } Charaktere ersetzt. Ihre früheren Fassungen stehen im Verlauf.
}
export-nothing-new = Deine Bibliothek hat diese Charaktere schon. Nichts wurde geändert.
export-unlisted = Ein Charakter nutzt { $pack } { $version }, das der Export nicht unter „packs“ aufführt.

arrival-title = Export öffnen
arrival-note = Das enthält { $file }. Nichts wird installiert, heruntergeladen oder ersetzt, solange du es nicht sagst.
arrival-add = Charaktere hinzufügen
arrival-add-anyway = Mit meinen Paketen hinzufügen
arrival-new = Neu in deiner Bibliothek
arrival-same = Schon in deiner Bibliothek
arrival-differs = Deine Bibliothek hat eine andere Fassung
arrival-keep-mine = Meine behalten
arrival-replace = Meine ersetzen
arrival-install = Installieren
arrival-install-named = { $name } installieren
standing-same = Du hast dieses Paket.
standing-own-edition = Sheafs eigene Ausgabe vertritt das offizielle Paket.
standing-differs = Dein Paket hat diese Version, aber einen anderen Inhalt. Diese Charaktere können damit andere Werte bekommen.
standing-missing = Du hast dieses Paket nicht. Seine Charaktere kannst du jetzt hinzufügen und spielen, sobald es installiert ist.
standing-embedded = Der Export enthält eine Kopie.
standing-linked = Der Export verweist auf { $link }
standing-ask = Bitte den Absender darum, und zieh dann die Datei auf dieses Fenster oder füge einen Link dazu ein.

official-packs = Offizielle Pakete
official-note = Die Autoren des Formats veröffentlichen diese Spiele als npm-Pakete. Hol eines mit einem Befehl wie `npm pack { $package }` und installiere seine .tgz, oder füge oben einen Link zu dieser Datei ein. Weitere Sprachen stehen in einem Paket, dessen Name auf `-i18n` endet. Klick ein Spiel an, um seinen Befehl zu kopieren.
official-copy = Befehl für { $name } kopieren, { $package }
official-copied = „npm pack { $package }“ kopiert. Führe es in einem Terminal aus und zieh die .tgz auf dieses Fenster.
official-how = Es ist ein offizielles Paket. Hol es mit `npm pack { $package }` und zieh die .tgz auf dieses Fenster, oder füge einen Link zu dieser Datei ein.
official-missing = Das ist das offizielle Paket { $name }: „npm pack { $package }“ holt seine .tgz.

address-heading = Von einem Link
address-name = Link zu einem Paket
address-to = Link zu { $name }
address-hint = Ein https-Link zu einer release.json oder .tgz
address-install = Herunterladen und installieren
address-not-a-link = Füge einen ganzen Link ein, der mit https:// beginnt. Nichts wurde heruntergeladen.
address-not-https = Sheaf lädt nur von https-Links, denn alles andere kann unterwegs verändert werden. Nichts wurde heruntergeladen.
address-not-an-integrity = Die Prüfsumme eines Pakets ist „sha256-“ und 44 weitere Zeichen, wie ein Export sie angibt. „sha512-“ von npm ist eine andere. Nichts wurde installiert.
integrity = Prüfsumme
integrity-hint = Die Prüfsumme, falls du eine hast: sha256-…
download = Herunterladen
download-named = { $name } herunterladen
download-status = Der Server liefert keine Datei für { $link } (Status { $status }). Prüfe den Link.
download-redirected = { $link } leitet auf eine Adresse ohne https weiter, der Sheaf nicht folgt.
download-untrusted = Für { $link } kam keine sichere Verbindung zustande. Vielleicht vertraut dieser Computer dem Zertifikat des Servers nicht.
download-unreachable = { $link } ist nicht erreichbar. Prüfe den Link und deine Verbindung.
download-interrupted = Der Download von { $link } ist abgebrochen. Versuch es noch einmal.

install-downloading = Download: { $received } kB
install-downloading-of = Download: { $received } von { $total } kB
install-checking = Paket wird geprüft…
install-cancel = Installation abbrechen
install-cancelled = Abgebrochen. Das Paket wurde nicht installiert.
install-wrong-integrity = Das Paket aus { $origin } passt nicht zu seiner Prüfsumme. Es ist also ein anderes Release oder wurde verändert.
install-wrong-pack = { $origin } ist nicht { $pack } { $version }, das der Export braucht.
install-no-integrity = { $origin } enthält Übersetzungen, die keine Prüfsumme haben. Installiere es ohne eine.
install-no-languages = { $origin } heißt wie ein Paket mit Übersetzungen, hat unter dist aber keine JSON-Datei einer Sprache.
translation-named = Übersetzungen { $version } für { $pack }
translation-unused = Ungenutzt, bis das Paket dazu installiert ist
translation-older-title = Ältere Übersetzungen verwenden?
translation-older = „{ $name }“ würde neuere ersetzen, die installiert sind.

cli-export = Charaktere samt den verknüpften als einen Export schreiben
cli-export-files = Charakterdateien
cli-export-output = Die zu schreibende .json- oder .yaml-Datei, statt der Standardausgabe
cli-export-embed = Ihre Pakete einbetten, außer Sheafs eigenen Ausgaben
cli-export-extension = Ein Export wird als JSON oder YAML geschrieben, also muss { $file } auf .json, .yaml oder .yml enden.
cli-export-of-export = { $file } ist schon ein Export. „sheaf convert“ schreibt ihn in einer anderen Notation.
cli-export-read = { $file } ist ein Export von: { $names }.
cli-export-unchanged = --save ändert keinen Export. Öffne ihn im Fenster, das seine Charaktere in deine Bibliothek aufnimmt.
cli-pack-embedded = { $name }: Die Kopie im Export wird verwendet und nicht installiert.
cli-pack-own-edition = { $name }: Sheafs eigene Ausgabe vertritt das offizielle Paket.
cli-pack-given = { $name }: Das angegebene Paket wird verwendet, obwohl es nicht zur Prüfsumme im Export passt.
cli-pack-altered = { $name }: Die Kopie im Export passt nicht zu ihrer Prüfsumme, wurde also verändert.
cli-pack-differs = { $name }: Das installierte Paket passt nicht zur Prüfsumme im Export. Gib das gewünschte mit --pack an.
cli-pack-linked = { $name } ist nicht installiert. Der Export verweist auf { $link }, das „sheaf install“ holen kann.
cli-pack-missing = { $name } ist weder installiert noch im Export enthalten.
cli-install = Ein Paket oder seine Übersetzungen installieren
cli-install-source = Ein Ordner, ein Release, eine .tgz oder ein https-Link zu einer solchen Datei
cli-install-integrity = Jedes Release außer dem mit diesem sha256-… ablehnen
cli-install-replaces = „{ $name }“ würde etwas anderes ersetzen, das Sheaf hat. Ersetze es mit --force. Nichts wurde geändert.
