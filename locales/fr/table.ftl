# Machine-translated from English.

tables = Tables
table-new = Nouvelle table
table-numbered = Table { $number }
table-line = { $round ->
    [0] { $count } en jeu
   *[other] Round { $round } · { $count } en jeu
}
table-empty = Il n’y a encore personne. Ajoutez des héros de votre bibliothèque, des monstres tirés des profils d’un jeu, ou un simple nom.
table-add = Ajouter…
table-add-first = Ajouter des membres…
table-added = { $count ->
    [one] { $count } PNJ ajouté.
   *[other] { $count } PNJ ajoutés.
}
table-back = Retour à { $name }
undo-partly = Annulé, sauf pour { $names }, dont la fiche a changé depuis. Annulez sur cette fiche pour remonter plus loin.
npc = PNJ

turn-first = Premier tour
turn-next = Tour suivant
order = Initiative
order-roll = Lancer l’init.
order-sort = Trier l’init.
order-choose = Initiative…
order-of = Initiative de { $name }
order-newcomers = Seulement pour ceux sans score
order-again = Recommencer pour tous
order-end = Arrêter les tours
order-which = Qu’est-ce qui décide qui commence ? Sheaf le retient pour ce jeu. Vous pouvez aussi saisir des nombres, ou faire glisser les membres par leur portrait.
order-by-hand = Saisissez un nombre devant chaque nom, ou faites glisser les membres par leur portrait.
order-by-roll = Lancer { $name }
order-by-field = Meilleur score en { $name }
order-unrolled = Aucun nombre obtenu pour { $names }. Saisissez-en un devant le nom.

member-details = Détails de { $name }
member-has-turn = Détails de { $name }, dont c’est le tour
member-open = Ouvrir la fiche complète
member-open-named = Ouvrir la fiche de { $name }
member-drag = Déplacer { $name }
member-drag-hint = Faites glisser pour changer l’ordre.
member-name = Nom du membre
member-note = Note sur { $name }
member-note-hint = Ajouter une note
member-missing = Introuvable : ce personnage n’est plus dans votre bibliothèque.
member-unreadable = Ce PNJ est illisible. Il est conservé tel quel dans le fichier de la table.
member-target = Cible
member-mark = Cibler { $name }
member-rolls = Tous les jets de { $name }
member-roll = { $name } lance { $roll }
member-give-turn = Donner le tour
member-keep = Déplacer dans la bibliothèque
member-remove = Retirer de la table
template-keep = Garder comme modèle
template-kept = Conservé dans { $folder }. Le bouton Ajouter… de chaque table en fait des copies.
folder-templates = Modèles

pool-change = Modifier { $pool } de { $name }
pool-change-hint = Saisissez une quantité comme 7, 12+5 ou 2d6, avec un type de dégâts au besoin, et appuyez sur Entrée. Sans signe, elle inflige des dégâts ; + ajoute et − retire.
marked = { $count ->
    [one] { $count } cible
   *[other] { $count } cibles
}
marked-hint = Les jets les visent.
marked-all = toutes les cibles
marked-effect = Effet sur les cibles
marked-remove = Retirer les cibles de la table
marked-clear = Ne plus cibler

adding-title = Ajouter des membres · { $count } en jeu
adding-stat-blocks = Profils
adding-name = Nom seul
adding-add = Ajouter
adding-seated = En jeu
adding-seat = { $name } à la table
adding-count = Ajouter { $count } × { $name }
adding-no-stat-blocks = Ce jeu n’a pas de profils. Choisissez un autre jeu, créez des PNJ au hasard ou ajoutez un nom.
adding-no-characters = Votre bibliothèque n’a pas encore de personnage. Les profils, les PNJ aléatoires et les noms s’en passent.
adding-open-file = Ajouter { $name } à la bibliothèque pour l’installer ici
adding-name-note = Pour tout ce qui joue un tour sans avoir besoin de fiche : une foule, un incendie, la marée montante.
adding-name-box = Nom du nouveau venu

clocks = Horloges
clock = Horloge
clock-add = Ajouter une horloge
clock-name = Ce qu’elle mesure
clock-segments = { $count } segments
clocks-none = Aucune horloge. Utilisez + pour lancer un compte à rebours.
member-menu = Options pour { $name }

turn-start-own = Commencer mon tour
turn-end-own = Finir mon tour
turn-clock-failed = Le tour a changé, mais c’est à vous d’en appliquer les effets sur { $name }. { $problem }
