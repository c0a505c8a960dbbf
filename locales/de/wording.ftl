# Machine-translated from English.

compare-under = unter { $value }
compare-at-most = { $value } oder weniger
compare-over = über { $value }
compare-at-least = { $value } oder mehr
compare-exactly = genau { $value }

dice-repeat-high = { $dice }, der höchste von { $times } Würfen
dice-repeat-low = { $dice }, der niedrigste von { $times } Würfen

list-or = { $first } oder { $last }
reason-prerequisite = Benötigt: { $requirement }
