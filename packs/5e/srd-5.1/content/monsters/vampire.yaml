id: monsters.vampire
type: monster
fields:
  challenge: 13
  creatureType: undead
  alignment: lawful-evil
  ac: 16
  hp: 144
  hitDice: 17d8 + 68
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  darkvision: 120
  saves: [save.dex, save.wis, save.cha]
  skills: [skill.perception, skill.stealth]
  resistances: [damage.necrotic, nonmagical]
  legendaryActions: 3
  limited: [monsters.vampire.legendary-resistance, monsters.vampire.children-of-the-night]
  forms: [vampire, bat, mist]
  actions:
    - monsters.vampire.shapechanger
    - monsters.vampire.misty-escape
    - monsters.vampire.regeneration
    - monsters.vampire.spider-climb
    - monsters.vampire.vampire-weaknesses
    - monsters.vampire.move
choices:
  - id: form
    recommend: "'vampire'"
    from:
      options:
        - id: vampire
          effects:
            - { target: creature.form, op: set, value: "'vampire'" }
          grants:
            - { item: monsters.vampire.multiattack }
            - { item: monsters.vampire.unarmed-strike }
            - { item: monsters.vampire.bite }
            - { item: monsters.vampire.charm }
            - { item: monsters.vampire.legendary-unarmed-strike }
            - { item: monsters.vampire.legendary-bite }
        - id: bat
          effects:
            - { target: creature.form, op: set, value: "'bat'" }
            - { target: creature.size, op: set, value: "'tiny'" }
            - { target: combat.speed, op: set, value: 5 }
            - { target: combat.flySpeed, op: set, value: 30 }
          grants:
            - { item: monsters.vampire.bite }
            - { item: monsters.vampire.charm }
            - { item: monsters.vampire.legendary-bite }
        - id: mist
          effects:
            - { target: creature.form, op: set, value: "'mist'" }
            - { target: combat.speed, op: set, value: 0 }
            - { target: combat.flySpeed, op: set, value: 20 }
            - { target: combat.hover, op: set, value: true }
            - target: { rolls: [save.str, save.dex, save.con] }
              op: rollModifier
              value: { kind: advantage }
            - target: { incoming: { fields: [hp.current], tags: [nonmagical] } }
              op: multiply
              value: 0
              when: "!('damage.radiant' in incoming.tags)"
