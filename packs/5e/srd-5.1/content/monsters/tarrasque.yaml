id: monsters.tarrasque
type: monster
fields:
  challenge: 30
  creatureType: monstrosity
  size: gargantuan
  ac: 25
  hp: 676
  hitDice: 33d20 + 330
  str: 30
  dex: 11
  con: 30
  int: 3
  wis: 11
  cha: 11
  speed: 40
  blindsight: 120
  saves: [save.int, save.wis, save.cha]
  immunities: [damage.fire, damage.poison, nonmagical]
  conditionImmunities:
    [conditions.charmed, conditions.frightened, conditions.paralyzed, conditions.poisoned]
  legendaryActions: 3
  limited: [monsters.tarrasque.legendary-resistance]
  actions:
    - monsters.tarrasque.magic-resistance
    - monsters.tarrasque.reflective-carapace
    - monsters.tarrasque.siege-monster
    - monsters.tarrasque.multiattack
    - monsters.tarrasque.bite
    - monsters.tarrasque.claw
    - monsters.tarrasque.horns
    - monsters.tarrasque.tail
    - monsters.tarrasque.frightful-presence
    - monsters.tarrasque.swallow
    - monsters.tarrasque.claw-attack
    - monsters.tarrasque.tail-attack
    - monsters.tarrasque.move
    - monsters.tarrasque.chomp
    - monsters.tarrasque.legendary-swallow
