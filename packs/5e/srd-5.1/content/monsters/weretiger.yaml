id: monsters.weretiger
type: monster
fields:
  challenge: 4
  creatureType: humanoid
  alignment: neutral
  ac: 12
  hp: 120
  hitDice: 16d8 + 48
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  darkvision: 60
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [nonmagical-unsilvered]
  languages: [languages.common]
  forms: [humanoid, hybrid, tiger]
  actions:
    - monsters.weretiger.shapechanger
    - monsters.weretiger.keen-hearing-and-smell
    - monsters.weretiger.pounce
choices:
  - id: form
    recommend: "'humanoid'"
    from:
      options:
        - id: humanoid
          effects:
            - { target: creature.form, op: set, value: "'humanoid'" }
          grants:
            - { item: monsters.weretiger.multiattack }
            - { item: monsters.weretiger.scimitar }
            - { item: monsters.weretiger.longbow }
        - id: hybrid
          effects:
            - { target: creature.form, op: set, value: "'hybrid'" }
          grants:
            - { item: monsters.weretiger.multiattack }
            - { item: monsters.weretiger.multiattack-claws }
            - { item: monsters.weretiger.scimitar }
            - { item: monsters.weretiger.longbow }
            - { item: monsters.weretiger.bite }
            - { item: monsters.weretiger.claw }
        - id: tiger
          effects:
            - { target: creature.form, op: set, value: "'tiger'" }
            - { target: creature.size, op: set, value: "'large'" }
            - { target: combat.speed, op: set, value: 40 }
          grants:
            - { item: monsters.weretiger.bite }
            - { item: monsters.weretiger.claw }
