id: monsters.wererat
type: monster
fields:
  challenge: 2
  creatureType: humanoid
  alignment: lawful-evil
  ac: 12
  hp: 33
  hitDice: 6d8 + 6
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  skills: [skill.perception, skill.stealth]
  immunities: [nonmagical-unsilvered]
  languages: [languages.common]
  forms: [humanoid, hybrid, rat]
  actions:
    - monsters.wererat.shapechanger
    - monsters.wererat.keen-smell
choices:
  - id: form
    recommend: "'humanoid'"
    from:
      options:
        - id: humanoid
          effects:
            - { target: creature.form, op: set, value: "'humanoid'" }
          grants:
            - { item: monsters.wererat.multiattack }
            - { item: monsters.wererat.shortsword }
            - { item: monsters.wererat.hand-crossbow }
        - id: hybrid
          effects:
            - { target: creature.form, op: set, value: "'hybrid'" }
          grants:
            - { item: monsters.wererat.multiattack }
            - { item: monsters.wererat.shortsword }
            - { item: monsters.wererat.hand-crossbow }
            - { item: monsters.wererat.bite }
        - id: rat
          effects:
            - { target: creature.form, op: set, value: "'rat'" }
            - { target: creature.size, op: set, value: "'small'" }
            - { target: senses.darkvision, op: atLeast, value: 60 }
          grants:
            - { item: monsters.wererat.bite }
