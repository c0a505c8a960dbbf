id: monsters.werebear
type: monster
fields:
  challenge: 5
  creatureType: humanoid
  alignment: neutral-good
  ac: 10
  hp: 135
  hitDice: 18d8 + 54
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  skills: [skill.perception]
  expertise: [skill.perception]
  immunities: [nonmagical-unsilvered]
  languages: [languages.common]
  forms: [humanoid, hybrid, bear]
  actions:
    - monsters.werebear.shapechanger
    - monsters.werebear.keen-smell
choices:
  - id: form
    recommend: "'humanoid'"
    from:
      options:
        - id: humanoid
          effects:
            - { target: creature.form, op: set, value: "'humanoid'" }
          grants:
            - { item: monsters.werebear.multiattack }
            - { item: monsters.werebear.greataxe }
        - id: hybrid
          effects:
            - { target: creature.form, op: set, value: "'hybrid'" }
            - { target: combat.ac, op: add, value: 1 }
            - { target: creature.size, op: set, value: "'large'" }
            - { target: combat.speed, op: set, value: 40 }
            - { target: combat.climbSpeed, op: set, value: 30 }
          grants:
            - { item: monsters.werebear.multiattack }
            - { item: monsters.werebear.multiattack-claws }
            - { item: monsters.werebear.greataxe }
            - { item: monsters.werebear.bite }
            - { item: monsters.werebear.claw }
        - id: bear
          effects:
            - { target: creature.form, op: set, value: "'bear'" }
            - { target: combat.ac, op: add, value: 1 }
            - { target: creature.size, op: set, value: "'large'" }
            - { target: combat.speed, op: set, value: 40 }
            - { target: combat.climbSpeed, op: set, value: 30 }
          grants:
            - { item: monsters.werebear.multiattack-claws }
            - { item: monsters.werebear.bite }
            - { item: monsters.werebear.claw }
