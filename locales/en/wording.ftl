# What rolls need, and other words around a pack’s own.

compare-under = under { $value }
compare-at-most = { $value } or less
compare-over = over { $value }
compare-at-least = { $value } or more
compare-exactly = exactly { $value }

dice-repeat-high = { $dice }, the highest of { $times } rolls
dice-repeat-low = { $dice }, the lowest of { $times } rolls

list-or = { $first } or { $last }
reason-prerequisite = Needs: { $requirement }
