# Machine-translated from English.

file-unreadable = { $file } lässt sich nicht lesen: { $reason }.
file-unwritable = { $file } lässt sich nicht schreiben: { $reason }.
file-too-large = { $file } ist größer als { $limit } MB, und mehr liest Sheaf nicht.
file-not-text = { $file } ist kein Text in UTF-8 oder in UTF-16 mit Byte-Order-Mark. Falls es ein Charakter oder Paket ist, speichere die Datei als UTF-8 und versuch es erneut.
file-empty = { $file } ist leer.
file-syntax = { $file } ist kein gültiges { $notation }: { $message }
file-syntax-at = { $message } in Zeile { $line }, Spalte { $column }
file-shape = { $file } entspricht nicht dem Format: { $message }.
file-shape-at = { $file } entspricht bei { $at } nicht dem Format: { $message }.
file-not-a-character = { $file } ist keine Charakterdatei: „specVersion“ oder „packs“ fehlt.
file-not-a-pack = { $file } ist kein Paket. Gib einen Ordner mit einer pack.yaml, eine Release-Datei oder die .tgz eines npm-Pakets an.
file-not-a-picture = { $file } ist kein PNG-, JPEG- oder WebP-Bild, das Sheaf lesen kann.
file-defined-twice = { $file } definiert „{ $key }“, das auch eine andere Datei des Pakets definiert.

io-not-found = Die Datei oder ihr Ordner existiert nicht
io-denied = Der Zugriff wurde verweigert
io-full = Der Datenträger ist voll
io-folder = Es ist ein Ordner

game-missing = Dieser Charakter braucht das Paket „{ $pack }“, das Sheaf nicht hat. Installiere es unter „Pakete“ oder gib es mit --pack an. Die Datei ist unverändert.
game-broken = Ein Paket lädt nicht ({ $place }). { $cause }

file-too-many-values = { $file } enthält mehr als { $limit } Werte, und mehr liest Sheaf nicht.
file-changed = { $file } wurde anderweitig geändert, seit Sheaf die Datei gelesen hat.
file-outside = { $file } führt aus dem Paketordner heraus. Ein Paket darf nur eigene Dateien verwenden.
file-not-empty = { $file } enthält schon Dateien. Gib einen neuen oder leeren Ordner an.
archive-too-large = { $file } ist entpackt größer als das, was Sheaf liest: { $limit } MB insgesamt, { $each } MB pro Datei oder { $entries } Dateien.
archive-damaged = { $file } ist kein vollständiges .tgz-Archiv. Lade es erneut herunter.
archive-no-release = { $file } enthält keine package/dist/release.json und ist daher kein Paket.

reloaded = { $name } wurde außerhalb dieses Fensters geändert und neu geladen.
changed-on-both-sides = { $name } wurde hier und anderswo zugleich geändert. Dies ist die andere Version; deine liegt als „{ $copy }“ in der Bibliothek.
conflict-copy-name = { $name } (meine Änderungen)
file-gone = Die Datei dieses Charakters wurde verschoben oder gelöscht. Was du siehst, bleibt erhalten, bis du ihn schließt.
file-gone-save = Wieder dort speichern
file-damaged = { $problem } Sheaf überschreibt die Datei nicht. Du siehst die letzte intakte Version mit deinen Änderungen.
file-damaged-mend = Diese Version behalten
damaged-title = Diese Datei ist beschädigt
damaged-text = { $problem } Die letzte intakte Version wurde { $age } gespeichert. Die beschädigte Datei bleibt in jedem Fall erhalten.
damaged-restore = Letzte intakte Version nutzen
mended = Die intakte Version ist zurück. Die beschädigte Datei liegt im Papierkorb.
mended-elsewhere = Die intakte Version ist in deiner Bibliothek. Die beschädigte Datei liegt, wo sie war.
recovered = Ungespeicherte Änderungen an { $names } wurden wiederhergestellt.
crashed = Sheaf wurde letztes Mal unerwartet beendet. Ein Protokoll steht in { $file }.
library-move = Bibliothek verschieben…
library-moved-to = Die Bibliothek liegt jetzt in { $folder }.
bin-restore = Aus dem Papierkorb holen…
bin-empty = Der Papierkorb ist leer.

history = Verlauf…
history-of = Verlauf von { $name }
history-version = Version { $number }, { $age }
history-none = Es gibt noch keine früheren Versionen. Jedes Speichern fügt eine hinzu.
history-current = Das ist der jetzige Stand des Charakters.
history-note = Beim Wiederherstellen bleibt auch die jetzige Version im Verlauf.
history-restore = Wiederherstellen
history-restored = Version von { $age } wiederhergestellt.
age-seconds = { $count ->
    [one] vor 1 Sekunde
   *[other] vor { $count } Sekunden
}
age-minutes = { $count ->
    [one] vor 1 Minute
   *[other] vor { $count } Minuten
}
age-hours = { $count ->
    [one] vor 1 Stunde
   *[other] vor { $count } Stunden
}
age-days = vor { $count } Tagen
file-in-the-way = { $file } gibt es schon und enthält etwas anderes. Die Datei blieb, wie sie ist.
file-would-not-open = { $file } wurde nicht geschrieben, weil Sheaf so viel nicht wieder öffnen könnte ({ $limit } MB oder eine Million Werte). Verschiebe einen Teil des Inhalts in eine andere Datei.
in-the-way-title = { $file } ersetzen?
in-the-way-replace = Ersetzen
linked-differs = In dem Ordner liegt der verknüpfte Charakter { $name } schon als { $file }, und er weicht von deinem ab.
linked-leave = So lassen
comments-in-history = Beim Speichern von { $names } sind Kommentare entfallen. Die vorige Datei steht unter Datei → Verlauf.
settings-unusable = { $file } enthält Werte, die Sheaf nicht verwenden kann, für: { $keys }. Dafür gelten die Vorgaben, die übrigen Einstellungen bleiben.
print-with-notes = Mit SL-Notizen drucken…
file-no-break-space = { $file } enthält in Zeile { $line } ein geschütztes Leerzeichen, wie oft in Text von einer Webseite. Ersetze es durch ein gewöhnliches.
file-too-intricate = { $file } ist zu tief verschachtelt oder enthält zu viele Werte, Aliasse mitgezählt. Sheaf liest YAML mit bis zu 64 Ebenen und 250.000 Werten.
file-other-type = { $file } ist eine Datei vom Typ { $kind }, kein Charakter und kein Paket. Sheaf liest diese aus JSON und YAML, und Karten aus Markdown-Notizen.
file-other-app = { $file } stammt aus { $app }. Sheaf öffnet Charaktere im Open Character Format und kann die Dateien dieser App nicht lesen.
unknown-key = Den Schlüssel „{ $key }“ bei { $at } kennt Sheaf nicht. Er bleibt in der Datei und bewirkt nichts. { $hint }
unknown-key-known = Dort gibt es diese Schlüssel: { $keys }.
roster = Mitglieder
notes-updated = { $count ->
    [one] 1 Karte von { $name } aktualisiert.
   *[other] { $count } Karten von { $name } aktualisiert.
}
notes-not-updated = { $card } blieb unverändert, weil der Block in der Notiz nicht lesbar ist. { $problem }

copies = Konfliktkopien
copy-named = Konfliktkopie von { $name }
copy-found = In der Bibliothek liegt eine Konfliktkopie von { $name }: { $file }. Sheaf nutzt das Original, bis du wählst.
copy-compare = Vergleichen…
copy-title = Zwei Versionen von { $name }
copy-note = Zwei Dateien enthalten denselben Charakter, etwa weil er auf zwei Geräten zugleich geändert wurde. Tische und Verknüpfungen nutzen das Original. Die Version, die du nicht behältst, bleibt im Papierkorb oder im Verlauf.
copy-original = Original
copy-copy = Konfliktkopie
copy-changed = Geändert { $age }
copy-keep-original = Original behalten
copy-keep-copy = Kopie behalten
copy-differences = Unterschiede
copy-equal = Beide sind genau gleich.
copy-looks-equal = Beide Bögen lesen sich gleich. Sie unterscheiden sich in etwas anderem, etwa einem Bild oder einem Ordner.
copy-kept-original = Das Original von { $name } bleibt. Die Kopie liegt im Papierkorb.
copy-kept-copy = { $name } hat jetzt den Stand der Kopie. Die andere Version steht im Verlauf.
copy-kept-both = Die Kopie ist jetzt eigenständig, als „{ $name }“.
