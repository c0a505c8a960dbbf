id: monsters.shadow
type: monster
fields:
  challenge: 0.5
  creatureType: undead
  alignment: chaotic-evil
  ac: 12
  hp: 16
  hitDice: 3d8 + 3
  str: 6
  dex: 14
  con: 13
  int: 6
  wis: 10
  cha: 8
  speed: 40
  darkvision: 60
  skills: [skill.stealth]
  resistances: [damage.acid, damage.cold, damage.fire, damage.lightning, damage.thunder, nonmagical]
  immunities: [damage.necrotic, damage.poison]
  vulnerabilities: [damage.radiant]
  conditionImmunities:
    [conditions.frightened, conditions.grappled, conditions.paralyzed, conditions.petrified,
     conditions.poisoned, conditions.prone, conditions.restrained]
  exhaustionImmune: true
  actions:
    - monsters.shadow.amorphous
    - monsters.shadow.shadow-stealth
    - monsters.shadow.sunlight-weakness
    - monsters.shadow.strength-drain
