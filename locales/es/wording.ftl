# Machine-translated from English.

compare-under = menos de { $value }
compare-at-most = { $value } o menos
compare-over = más de { $value }
compare-at-least = { $value } o más
compare-exactly = exactamente { $value }

dice-repeat-high = { $dice }, la más alta de { $times } tiradas
dice-repeat-low = { $dice }, la más baja de { $times } tiradas

list-or = { $first } o { $last }
reason-prerequisite = Requiere: { $requirement }
