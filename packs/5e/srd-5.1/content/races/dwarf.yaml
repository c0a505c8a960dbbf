id: races.dwarf
type: race
fields: { speed: 25, size: medium }
effects:
  - { target: abilities.con.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.dwarvish } }
grants:
  - { item: traits.darkvision }
  - { item: traits.dwarven-speed }
  - { item: traits.dwarven-resilience }
  - { item: traits.dwarven-combat-training }
  - { item: traits.tool-proficiency-dwarf }
  - { item: traits.stonecunning }
choices:
  - id: subrace
    from: { type: subrace, where: item.race == @races.dwarf }
    recommend: '@subraces.hill-dwarf'
