id: races.gnome
type: race
fields: { speed: 25, size: small }
effects:
  - { target: abilities.int.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.gnomish } }
grants:
  - { item: traits.darkvision }
  - { item: traits.gnome-cunning }
choices:
  - id: subrace
    from: { type: subrace, where: item.race == @races.gnome }
    recommend: '@subraces.rock-gnome'
