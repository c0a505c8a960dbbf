version-newer = Ce personnage a été enregistré avec { $pack } { $pinned }, plus récent que la version { $version } dont dispose Sheaf. Installez cette version ou un Sheaf plus récent. Son fichier reste intact.
upgrade-grants-copied = Ce qui accompagnait un autre élément est désormais détenu à part.
upgrade-new-choice = { $name } est un nouveau choix.
