version-newer = Dieser Charakter wurde mit { $pack } { $pinned } gespeichert. Das ist neuer als die Version { $version }, die Sheaf hat. Installiere diese Version oder ein neueres Sheaf. Die Datei bleibt unverändert.
upgrade-grants-copied = Was bisher zu einem anderen Eintrag gehörte, steht jetzt für sich.
upgrade-new-choice = { $name } ist eine neue Auswahl.
