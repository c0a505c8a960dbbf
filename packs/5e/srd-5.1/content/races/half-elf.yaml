id: races.half-elf
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.cha.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.elvish } }
grants:
  - { item: traits.darkvision }
  - { item: traits.fey-ancestry }
  - { item: traits.skill-versatility }
  - { item: traits.extra-language }
choices:
  - id: ability-scores
    pick: 2
    recommend: >-
      sortList(filterList(keysOf('ability'), x != 'cha' && !(x in choice.picks)),
      -fieldOf('advice.{ability}.weight', x))[0]
    from:
      options:
        - { id: str, effects: [{ target: abilities.str.base, op: add, value: 1 }] }
        - { id: dex, effects: [{ target: abilities.dex.base, op: add, value: 1 }] }
        - { id: con, effects: [{ target: abilities.con.base, op: add, value: 1 }] }
        - { id: int, effects: [{ target: abilities.int.base, op: add, value: 1 }] }
        - { id: wis, effects: [{ target: abilities.wis.base, op: add, value: 1 }] }
