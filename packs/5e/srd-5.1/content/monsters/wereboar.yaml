id: monsters.wereboar
type: monster
fields:
  challenge: 4
  creatureType: humanoid
  alignment: neutral-evil
  ac: 10
  hp: 78
  hitDice: 12d8 + 24
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  skills: [skill.perception]
  immunities: [nonmagical-unsilvered]
  languages: [languages.common]
  limited: [monsters.wereboar.relentless]
  forms: [humanoid, hybrid, boar]
  actions:
    - monsters.wereboar.shapechanger
    - monsters.wereboar.charge
choices:
  - id: form
    recommend: "'humanoid'"
    from:
      options:
        - id: humanoid
          effects:
            - { target: creature.form, op: set, value: "'humanoid'" }
          grants:
            - { item: monsters.wereboar.multiattack }
            - { item: monsters.wereboar.maul }
        - id: hybrid
          effects:
            - { target: creature.form, op: set, value: "'hybrid'" }
            - { target: combat.ac, op: add, value: 1 }
          grants:
            - { item: monsters.wereboar.multiattack }
            - { item: monsters.wereboar.maul }
            - { item: monsters.wereboar.tusks }
        - id: boar
          effects:
            - { target: creature.form, op: set, value: "'boar'" }
            - { target: combat.ac, op: add, value: 1 }
            - { target: combat.speed, op: set, value: 40 }
          grants:
            - { item: monsters.wereboar.tusks }
