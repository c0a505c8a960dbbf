consequences.consequence.name: Unnamed consequence
consequences.consequence.description: >-
  A lasting harm, and an aspect. Whoever caused it may invoke it once for free.
