# Machine-translated from English.

file-unreadable = Impossible de lire { $file } : { $reason }.
file-unwritable = Impossible d’écrire { $file } : { $reason }.
file-too-large = { $file } dépasse { $limit } Mo, le maximum que lit Sheaf.
file-not-text = { $file } n’est pas du texte UTF-8, ni UTF-16 avec indicateur d’ordre des octets. S’il s’agit d’un personnage ou d’un pack, enregistrez-le en UTF-8 et réessayez.
file-empty = { $file } est vide.
file-syntax = { $file } n’est pas du { $notation } valide : { $message }
file-syntax-at = { $message } à la ligne { $line }, colonne { $column }
file-shape = { $file } ne respecte pas le format attendu : { $message }.
file-shape-at = { $file } ne respecte pas le format attendu à l’emplacement { $at } : { $message }.
file-not-a-character = { $file } n’est pas un fichier de personnage : il n’a pas de « specVersion » ou de « packs ».
file-not-a-pack = { $file } n’est pas un pack. Indiquez un dossier contenant un pack.yaml, un fichier de publication ou le .tgz d’un paquet npm.
file-not-a-picture = { $file } n’est pas une image PNG, JPEG ou WebP lisible par Sheaf.
file-defined-twice = { $file } définit « { $key } », qu’un autre fichier du pack définit aussi.

io-not-found = le fichier ou son dossier n’existe pas
io-denied = l’accès a été refusé
io-full = le disque est plein
io-folder = c’est un dossier

game-missing = Ce personnage a besoin du pack « { $pack } », que Sheaf n’a pas. Installez-le dans Packs, ou indiquez-le avec --pack. Le fichier est intact.
game-broken = Un pack ne se charge pas ({ $place }). { $cause }

file-too-many-values = { $file } contient plus de { $limit } valeurs, le maximum que lit Sheaf.
file-changed = { $file } a été modifié par ailleurs depuis que Sheaf l’a lu.
file-outside = { $file } mène hors du dossier du pack. Un pack ne peut utiliser que ses propres fichiers.
file-not-empty = { $file } contient déjà des fichiers. Indiquez un dossier nouveau ou vide.
archive-too-large = Une fois décompressé, { $file } dépasse ce que lit Sheaf : { $limit } Mo en tout, { $each } Mo par fichier ou { $entries } fichiers.
archive-damaged = { $file } n’est pas une archive .tgz complète. Téléchargez-la de nouveau.
archive-no-release = { $file } ne contient pas package/dist/release.json : ce n’est donc pas un pack.

reloaded = La fiche de { $name } a été modifiée hors de cette fenêtre, puis rechargée.
changed-on-both-sides = La fiche de { $name } a été modifiée ici et ailleurs en même temps. Voici l’autre version ; la vôtre est dans la bibliothèque sous le nom « { $copy } ».
conflict-copy-name = { $name } (mes modifications)
file-gone = Le fichier de ce personnage a été déplacé ou supprimé. Ce que vous voyez reste ici jusqu’à sa fermeture.
file-gone-save = L’y réenregistrer
file-damaged = { $problem } Sheaf ne l’écrasera pas. Vous voyez la dernière version valide, avec vos modifications.
file-damaged-mend = Garder cette version
damaged-title = Ce fichier est endommagé
damaged-text = { $problem } Sa dernière version valide a été enregistrée { $age }. Le fichier endommagé est conservé dans tous les cas.
damaged-restore = Utiliser la dernière version valide
mended = La version valide est rétablie. Le fichier endommagé est dans la corbeille.
mended-elsewhere = La version valide est dans votre bibliothèque. Le fichier endommagé est resté à sa place.
recovered = Des modifications non enregistrées ont été récupérées pour { $names }.
crashed = Sheaf s’est arrêté de façon inattendue la dernière fois. Un journal se trouve dans { $file }.
library-move = Déplacer la bibliothèque…
library-moved-to = La bibliothèque est maintenant dans { $folder }.
bin-restore = Restaurer de la corbeille…
bin-empty = La corbeille est vide.

history = Historique…
history-of = Historique de { $name }
history-version = Version { $number }, { $age }
history-none = Il n’y a pas encore de version antérieure. Chaque enregistrement en ajoute une.
history-current = Voici le personnage dans son état actuel.
history-note = Si vous la restaurez, la version actuelle reste aussi dans l’historique.
history-restore = Restaurer cette version
history-restored = La version enregistrée { $age } a été restaurée.
age-seconds = { $count ->
    [one] il y a { $count } seconde
   *[other] il y a { $count } secondes
}
age-minutes = { $count ->
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
age-hours = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
age-days = il y a { $count } jours
file-in-the-way = { $file } existe déjà et contient autre chose. Le fichier a été laissé tel quel.
file-would-not-open = { $file } n’a pas été écrit, car il dépasserait ce que Sheaf peut rouvrir ({ $limit } Mo ou un million de valeurs). Déplacez une partie de son contenu dans un autre fichier.
in-the-way-title = Remplacer { $file } ?
in-the-way-replace = Le remplacer
linked-differs = Ce dossier contient déjà le personnage lié { $name }, dans { $file }, et il diffère du vôtre.
linked-leave = Le laisser
comments-in-history = L’enregistrement de { $names } a omis des commentaires. Le fichier précédent est dans Fichier → Historique.
settings-unusable = { $file } contient des valeurs que Sheaf ne peut pas utiliser, pour : { $keys }. Leurs valeurs par défaut s’appliquent, et les autres réglages sont inchangés.
print-with-notes = Imprimer avec les notes du MJ…
file-no-break-space = { $file } contient une espace insécable à la ligne { $line }, comme souvent le texte copié d’une page web. Remplacez-la par une espace ordinaire.
file-too-intricate = { $file } est trop imbriqué ou contient trop de valeurs, alias compris. Sheaf lit le YAML jusqu’à 64 niveaux et 250 000 valeurs.
file-other-type = { $file } est un fichier de type { $kind }, pas un personnage ni un pack. Sheaf les lit en JSON et en YAML, et lit les cartes dans des notes Markdown.
file-other-app = { $file } provient de { $app }. Sheaf ouvre les personnages à l’Open Character Format et ne peut pas lire les fichiers de cette application.
unknown-key = Sheaf ne connaît pas la clé « { $key } » à { $at }. Elle reste dans le fichier, sans effet. { $hint }
unknown-key-known = Les clés possibles à cet endroit : { $keys }.
roster = Membres
notes-updated = { $count ->
    [one] { $count } carte de { $name } mise à jour.
   *[other] { $count } cartes de { $name } mises à jour.
}
notes-not-updated = { $card } reste telle quelle, car son bloc dans la note est illisible. { $problem }

copies = Copies en conflit
copy-named = Copie en conflit de { $name }
copy-found = La bibliothèque contient une copie en conflit de { $name } : { $file }. Sheaf utilise l’original en attendant votre choix.
copy-compare = Comparer…
copy-title = Deux versions de { $name }
copy-note = Deux fichiers contiennent le même personnage, par exemple après une modification sur deux appareils à la fois. Les tables et les liens utilisent l’original. La version que vous ne gardez pas reste dans la corbeille ou l’historique.
copy-original = Original
copy-copy = Copie en conflit
copy-changed = Modification { $age }
copy-keep-original = Garder l’original
copy-keep-copy = Garder la copie
copy-differences = Différences
copy-equal = Les deux sont identiques.
copy-looks-equal = Les deux fiches se lisent de la même façon. Elles diffèrent par autre chose, comme une image ou un dossier.
copy-kept-original = L’original de { $name } est conservé. La copie est dans la corbeille.
copy-kept-copy = { $name } reprend le contenu de la copie. L’autre version est dans l’historique.
copy-kept-both = La copie est désormais indépendante, sous le nom « { $name } ».
