id: races.human
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.str.base, op: add, value: 1 }
  - { target: abilities.dex.base, op: add, value: 1 }
  - { target: abilities.con.base, op: add, value: 1 }
  - { target: abilities.int.base, op: add, value: 1 }
  - { target: abilities.wis.base, op: add, value: 1 }
  - { target: abilities.cha.base, op: add, value: 1 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
grants:
  - { item: traits.extra-language }
