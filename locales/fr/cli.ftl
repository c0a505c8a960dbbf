# Machine-translated from English.

cli-about = Une fiche de personnage pour tout jeu de rôle sur table
cli-files = Fichiers de personnage à ouvrir dans la fenêtre
cli-pack = Dossier ou publication de pack à utiliser avant les packs intégrés
cli-lang = La langue du texte, sous forme de code comme « de »
cli-show = Afficher la fiche d’un personnage
cli-file = Un fichier de personnage, en JSON ou YAML
cli-show-json = Afficher tout ce que calcule le moteur, en JSON
cli-convert = Écrire un personnage en JSON ou YAML, ses cartes en note, ou des personnages en PDF
cli-convert-out = Le fichier à écrire : .json, .yaml, .yml, .md ou .pdf
cli-call = Répondre aux appels au moteur, une requête JSON par ligne de l’entrée standard

cli-warning = avertissement : { $message }
cli-error = erreur : { $message }
cli-unknown-extension = { $file } doit se terminer par .json, .yaml, .yml, .md ou .pdf.
cli-no-window = La fenêtre ne peut pas s’ouvrir : { $reason }. Il lui faut un écran et OpenGL ; « sheaf show FILE » se passe des deux.
cli-issues = Problèmes de règles
cli-pending = À choisir
cli-offers = Propositions
cli-applied = Appliqué

cli-roll = Lancer une des actions d’un personnage, ou les lister
cli-roll-name = L’ID ou le nom d’une action, ou le jet d’une carte sous la forme Carte/Jet
cli-roll-faces = Les faces à utiliser dans l’ordre, comme 17,3
cli-roll-seed = Un nombre qui donne toujours les mêmes faces
cli-roll-modifier = Des dés ou un nombre à ajouter à ce jet
cli-roll-param = Une valeur pour l’un des paramètres de l’action
cli-roll-situational = Une valeur pour un choix de circonstance
cli-roll-choose = La réponse à un choix sans recommandation, ou une offre à accepter, comme une relance
cli-roll-entry = L’exemplaire auquel appartient l’action
cli-roll-save = Enregistrer les modifications dans le fichier
cli-roll-json = Afficher le résultat en JSON
cli-not-a-pair = attendu : un nom, puis =, puis une valeur
cli-roll-unknown = Ce personnage ne peut pas lancer « { $name } » pour l’instant. Omettez le nom pour lister ses jets possibles.
cli-roll-ambiguous = « { $name } » peut désigner : { $list }.
cli-roll-no-param = Cette action n’a pas de paramètre « { $name } ».
cli-roll-needs-choice = { $prompt } Répondez avec --choose et l’une de ces options : { $list }.
cli-roll-declined = Non utilisé : { $name } (--choose { $option })
cli-roll-needs-window = Cette action exige des réponses que seuls la fenêtre ou « sheaf call » peuvent donner.

cli-new = Créer un personnage aléatoire complet
cli-new-pack = L’ID du pack du jeu
cli-new-start = Le départ de création, sinon le premier départ aléatoire du pack
cli-new-seed = Un nombre qui donne toujours le même personnage
cli-new-output = Le fichier à écrire, au lieu de la sortie standard
cli-new-no-starts = Le pack « { $pack } » ne permet pas à lui seul de créer un personnage.
cli-new-which-start = Donnez à --start l’un des départs de ce pack : { $list }.

cli-check = Vérifier des packs, des personnages et des notes
cli-check-paths = Dossiers de pack, publications, personnages ou notes
cli-check-json = Afficher les problèmes en JSON
cli-build = Écrire la publication d’un pack, avec ses textes
cli-build-pack = Le dossier d’un pack, ou l’ID d’un pack intégré
cli-build-output = Écrire dans ce fichier, au lieu d’afficher
cli-build-previous = Refuser une publication vers laquelle les personnages de cette publication antérieure ne pourraient pas migrer
cli-init = Commencer un nouveau pack
cli-init-folder = Un dossier nouveau ou vide, qui donne aussi son nom au pack
cli-init-done = Un petit jeu a été écrit dans { $folder }. Pour le voir : sheaf preview { $folder }
cli-preview = Ouvrir le studio de packs
cli-preview-folder = Le dossier du pack
cli-convert-paper = Le format des pages d’un PDF
cli-force = Remplacer un fichier même s’il contient autre chose
cli-needs-force = Indiquez un autre fichier, ou ajoutez --force pour le remplacer.
cli-earlier-kept = { $file } contenait des commentaires ou un personnage qu’il n’a plus. Le fichier précédent est dans son historique : { $kept }
cli-convert-several = Plusieurs personnages ne tiennent que dans un PDF. Convertissez-les un par un ; le dernier fichier indiqué est celui qui est écrit. Rien n’a été modifié.
cli-convert-gm-notes = Imprimer une table avec les notes du MJ et des PNJ
