rituals.ritual.name: Ritual
rituals.ritual.description: >-
  A working of sorcery. Agree its effect, its price and the fear it leaves with the GM.
