id: improvements.plus-one
type: improvement
choices:
  - id: abilities
    pick: 2
    # Odd scores first, since one more point raises their modifier.
    recommend: >-
      sortList(filterList(keysOf('ability'), fieldOf('advice.{ability}.room', x) >= 1
      && !(x in choice.picks)),
      -fieldOf('advice.{ability}.weight', x) - fieldOf('abilities.{ability}.base', x) % 2 * 100)[0]
    from:
      options:
        - id: str
          effects: [{ target: abilities.str.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.str.base <= abilities.str.max }]
        - id: dex
          effects: [{ target: abilities.dex.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.dex.base <= abilities.dex.max }]
        - id: con
          effects: [{ target: abilities.con.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.con.base <= abilities.con.max }]
        - id: int
          effects: [{ target: abilities.int.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.int.base <= abilities.int.max }]
        - id: wis
          effects: [{ target: abilities.wis.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.wis.base <= abilities.wis.max }]
        - id: cha
          effects: [{ target: abilities.cha.base, op: add, value: 1 }]
          prerequisites: [{ id: max, when: abilities.cha.base <= abilities.cha.max }]
