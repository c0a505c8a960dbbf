id: races.tiefling
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.int.base, op: add, value: 1 }
  - { target: abilities.cha.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.infernal } }
grants:
  - { item: traits.darkvision }
  - { item: traits.hellish-resistance }
  - { item: traits.infernal-legacy }
