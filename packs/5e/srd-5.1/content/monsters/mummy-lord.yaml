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
  actions:
    - monsters.mummy-lord.magic-resistance
    - monsters.mummy-lord.rejuvenation
    - monsters.mummy-lord.multiattack
    - monsters.mummy-lord.rotting-fist
    - monsters.mummy-lord.dreadful-glare
    - monsters.mummy-lord.legendary-rotting-fist
    - monsters.mummy-lord.legendary-dreadful-glare
    - monsters.mummy-lord.blinding-dust
    - monsters.mummy-lord.blasphemous-word
    - monsters.mummy-lord.channel-negative-energy
    - monsters.mummy-lord.whirlwind-of-sand
  spellcasting: [monsters.mummy-lord.spellcasting]
