id: races.half-orc
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.str.base, op: add, value: 2 }
  - { target: abilities.con.base, op: add, value: 1 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.orc } }
grants:
  - { item: traits.darkvision }
  - { item: traits.menacing }
  - { item: traits.relentless-endurance }
  - { item: traits.savage-attacks }
