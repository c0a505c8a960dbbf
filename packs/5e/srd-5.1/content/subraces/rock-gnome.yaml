id: subraces.rock-gnome
type: subrace
fields: { race: races.gnome }
effects:
  - { target: abilities.con.base, op: add, value: 1 }
grants:
  - { item: traits.artificers-lore }
  - { item: traits.tinker }
