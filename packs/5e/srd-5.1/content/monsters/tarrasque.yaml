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
grants:
  - { item: monster-actions.magic-resistance }
  - { item: monsters.tarrasque.reflective-carapace }
  - { item: monster-actions.siege-monster }
  - { item: monsters.tarrasque.multiattack }
  - { item: monsters.tarrasque.bite }
  - { item: monsters.tarrasque.claw }
  - { item: monsters.tarrasque.horns }
  - { item: monsters.tarrasque.tail }
  - { item: monsters.tarrasque.frightful-presence }
  - { item: monsters.tarrasque.swallow }
  - { item: monsters.tarrasque.claw-attack }
  - { item: monsters.tarrasque.tail-attack }
  - { item: monsters.tarrasque.move }
  - { item: monsters.tarrasque.chomp }
  - { item: monsters.tarrasque.legendary-swallow }
