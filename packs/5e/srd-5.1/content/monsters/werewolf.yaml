id: monsters.werewolf
type: monster
fields:
  challenge: 3
  creatureType: humanoid
  alignment: chaotic-evil
  ac: 11
  hp: 58
  hitDice: 9d8 + 18
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: [skill.perception, skill.stealth]
  expertise: [skill.perception]
  immunities: [nonmagical-unsilvered]
  languages: [languages.common]
  forms: [humanoid, hybrid, wolf]
  actions:
    - monsters.werewolf.shapechanger
    - monsters.werewolf.keen-hearing-and-smell
choices:
  - id: form
    recommend: "'humanoid'"
    from:
      options:
        - id: humanoid
          effects:
            - { target: creature.form, op: set, value: "'humanoid'" }
          grants:
            - { item: monsters.werewolf.multiattack }
            - { item: monsters.werewolf.spear }
        - id: hybrid
          effects:
            - { target: creature.form, op: set, value: "'hybrid'" }
            - { target: combat.ac, op: add, value: 1 }
          grants:
            - { item: monsters.werewolf.multiattack-hybrid }
            - { item: monsters.werewolf.bite }
            - { item: monsters.werewolf.claws }
        - id: wolf
          effects:
            - { target: creature.form, op: set, value: "'wolf'" }
            - { target: combat.ac, op: add, value: 1 }
            - { target: combat.speed, op: set, value: 40 }
          grants:
            - { item: monsters.werewolf.bite }
