# Machine-translated from English.

compare-under = moins de { $value }
compare-at-most = { $value } ou moins
compare-over = plus de { $value }
compare-at-least = { $value } ou plus
compare-exactly = exactement { $value }

dice-repeat-high = { $dice }, le plus haut de { $times } jets
dice-repeat-low = { $dice }, le plus bas de { $times } jets

list-or = { $first } ou { $last }
reason-prerequisite = Prérequis : { $requirement }
