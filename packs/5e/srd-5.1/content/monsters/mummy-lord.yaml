id: monsters.mummy-lord
type: monster
fields:
  challenge: 15
  creatureType: undead
  alignment: lawful-evil
  ac: 17
  hp: 97
  hitDice: 13d8 + 39
  str: 18
  dex: 10
  con: 17
  int: 11
  wis: 18
  cha: 16
  speed: 20
  darkvision: 60
  saves: [save.con, save.int, save.wis, save.cha]
  skills: [skill.history, skill.religion]
  immunities: [damage.necrotic, damage.poison, nonmagical]
  vulnerabilities: [damage.fire]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.poisoned]
  exhaustionImmune: true
  legendaryActions: 3
grants:
  - { item: monster-actions.magic-resistance }
  - { item: monsters.mummy-lord.rejuvenation }
  - { item: monsters.mummy-lord.spellcasting }
  - { item: monsters.mummy-lord.multiattack }
  - { item: monsters.mummy-lord.rotting-fist }
  - { item: monsters.mummy-lord.dreadful-glare }
  - { item: monsters.mummy-lord.legendary-rotting-fist }
  - { item: monsters.mummy-lord.legendary-dreadful-glare }
  - { item: monsters.mummy-lord.blinding-dust }
  - { item: monsters.mummy-lord.blasphemous-word }
  - { item: monsters.mummy-lord.channel-negative-energy }
  - { item: monsters.mummy-lord.whirlwind-of-sand }
