# Machine-translated from English.

export-together = Exporter avec les personnages liés…
export-bundle = Exporter avec les packs inclus…
export-selected = Exporter les personnages sélectionnés
export-written = { $count ->
    [one] 1 personnage écrit dans { $file }.
   *[other] { $count } personnages écrits dans { $file }.
}
export-own-edition = { $name } est nommé mais pas inclus, car c’est l’édition propre à Sheaf. Tout Sheaf la possède, et les autres applications utilisent le pack officiel.
export-pack-absent = { $pack } { $version } est nommé mais pas inclus, car Sheaf ne l’a pas.
export-same-id = Deux de ces fichiers sont des versions différentes de { $name }, et un export n’en contient qu’une.
export-added = { $count ->
    [one] 1 personnage ajouté à votre bibliothèque.
   *[other] { $count } personnages ajoutés à votre bibliothèque.
}
export-replaced = { $count ->
    [one] 1 personnage remplacé. Sa version précédente est dans son historique.
   *[other] { $count } personnages remplacés. Leurs versions précédentes sont dans leur historique.
}
export-nothing-new = Votre bibliothèque contient déjà ces personnages. Rien n’a été modifié.
export-unlisted = Un personnage utilise { $pack } { $version }, que l’export ne cite pas sous « packs ».

arrival-title = Ouvrir un export
arrival-note = Voici ce que contient { $file }. Rien n’est installé, téléchargé ni remplacé sans votre accord.
arrival-add = Ajouter les personnages
arrival-add-anyway = Ajouter avec mes packs
arrival-new = Nouveau dans votre bibliothèque
arrival-same = Déjà dans votre bibliothèque
arrival-differs = Votre bibliothèque en a une autre version
arrival-keep-mine = Garder la mienne
arrival-replace = Remplacer la mienne
arrival-install = Installer
arrival-install-named = Installer { $name }
standing-same = Vous avez ce pack.
standing-own-edition = L’édition propre à Sheaf tient lieu du pack officiel.
standing-differs = Votre pack a cette version mais un autre contenu : ces personnages peuvent y avoir d’autres valeurs.
standing-missing = Vous n’avez pas ce pack. Ses personnages peuvent être ajoutés maintenant, et joués une fois le pack installé.
standing-embedded = L’export en contient une copie.
standing-linked = L’export renvoie à { $link }
standing-ask = Demandez-le à l’expéditeur, puis déposez son fichier sur cette fenêtre ou collez un lien vers lui.

official-packs = Packs officiels
official-note = Les auteurs du format publient ces jeux sous forme de paquets npm. Récupérez-en un avec une commande comme `npm pack { $package }` et installez son .tgz, ou collez ci-dessus un lien vers ce fichier. Les autres langues sont dans un paquet dont le nom finit par `-i18n`. Cliquez sur un jeu pour copier sa commande.
official-copy = Copier la commande pour { $name }, { $package }
official-copied = « npm pack { $package } » copié. Lancez-le dans un terminal, puis déposez le .tgz sur cette fenêtre.
official-how = C’est un pack officiel. Récupérez-le avec `npm pack { $package }` et déposez le .tgz sur cette fenêtre, ou collez un lien vers ce fichier.
official-missing = Il s’agit du pack officiel { $name } : « npm pack { $package } » récupère son .tgz.

address-heading = Depuis un lien
address-name = Lien vers un pack
address-to = Lien vers { $name }
address-hint = Un lien https vers un release.json ou un .tgz
address-install = Télécharger et installer
address-not-a-link = Collez un lien entier, commençant par https://. Rien n’a été téléchargé.
address-not-https = Sheaf ne télécharge que depuis des liens https, car tout le reste peut être altéré en route. Rien n’a été téléchargé.
address-not-an-integrity = L’empreinte d’un pack est « sha256- » suivi de 44 caractères, comme dans un export. Le « sha512- » de npm en est une autre. Rien n’a été installé.
integrity = Empreinte
integrity-hint = Son empreinte, si on vous en a donné une : sha256-…
download = Télécharger
download-named = Télécharger { $name }
download-status = Le serveur ne fournit aucun fichier pour { $link } (statut { $status }). Vérifiez le lien.
download-redirected = { $link } redirige vers une adresse qui n’est pas en https, que Sheaf ne suit pas.
download-untrusted = Aucune connexion sûre n’a pu être établie pour { $link }. Son serveur a peut-être un certificat auquel cet ordinateur ne se fie pas.
download-unreachable = { $link } est injoignable. Vérifiez le lien et votre connexion.
download-interrupted = Le téléchargement de { $link } s’est interrompu. Réessayez.

install-downloading = Téléchargement : { $received } ko
install-downloading-of = Téléchargement : { $received } sur { $total } ko
install-checking = Vérification du pack…
install-cancel = Annuler l’installation
install-cancelled = Annulé. Le pack n’a pas été installé.
install-wrong-integrity = Le pack venant de { $origin } ne correspond pas à son empreinte : c’est une autre publication, ou il a été altéré.
install-wrong-pack = { $origin } n’est pas { $pack } { $version }, dont l’export a besoin.
install-no-integrity = { $origin } contient des traductions, qui n’ont pas d’empreinte à vérifier. Installez-le sans empreinte.
install-no-languages = { $origin } porte le nom d’un paquet de traductions, mais n’a sous dist aucun fichier JSON de langue.
translation-named = Traductions { $version } pour { $pack }
translation-unused = Inutilisées tant que leur pack n’est pas installé
translation-older-title = Utiliser des traductions plus anciennes ?
translation-older = « { $name } » remplacerait des traductions plus récentes déjà installées.

cli-export = Écrire des personnages, avec ceux qui leur sont liés, en un seul export
cli-export-files = Fichiers de personnage
cli-export-output = Le fichier .json ou .yaml à écrire, au lieu de la sortie standard
cli-export-embed = Inclure leurs packs, sauf les éditions propres à Sheaf
cli-export-extension = Un export s’écrit en JSON ou en YAML : { $file } doit finir par .json, .yaml ou .yml.
cli-export-of-export = { $file } est déjà un export. « sheaf convert » l’écrit dans une autre notation.
cli-export-read = { $file } est un export de : { $names }.
cli-export-unchanged = --save ne modifie pas un export. Ouvrez-le dans la fenêtre, qui ajoute ses personnages à votre bibliothèque.
cli-pack-embedded = { $name } : la copie incluse dans l’export est utilisée, sans être installée.
cli-pack-own-edition = { $name } : l’édition propre à Sheaf tient lieu du pack officiel.
cli-pack-given = { $name } : le pack indiqué est utilisé, bien qu’il ne corresponde pas à l’empreinte de l’export.
cli-pack-altered = { $name } : la copie incluse dans l’export ne correspond pas à son empreinte, elle a donc été altérée.
cli-pack-differs = { $name } : le pack installé ne correspond pas à l’empreinte de l’export. Indiquez celui à utiliser avec --pack.
cli-pack-linked = { $name } n’est pas installé. L’export renvoie à { $link }, que « sheaf install » peut récupérer.
cli-pack-missing = { $name } n’est ni installé ni inclus dans l’export.
cli-install = Installer un pack ou ses traductions
cli-install-source = Un dossier, une publication, un .tgz, ou un lien https vers un de ces fichiers
cli-install-integrity = Refuser toute publication autre que celle de ce sha256-…
cli-install-replaces = « { $name } » remplacerait autre chose que Sheaf possède. Ajoutez --force pour le remplacer. Rien n’a été modifié.
