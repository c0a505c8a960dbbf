id: monsters.black-pudding
type: monster
fields:
  challenge: 4
  creatureType: ooze
  size: large
  ac: 7
  hp: 85
  hitDice: 10d10 + 30
  str: 16
  dex: 5
  con: 16
  int: 1
  wis: 6
  cha: 1
  speed: 20
  climb: 20
  blindsight: 60
  immunities: [damage.acid, damage.cold, damage.lightning, damage.slashing]
  conditionImmunities:
    [conditions.blinded, conditions.charmed, conditions.frightened, conditions.prone]
  exhaustionImmune: true
  actions:
    - monsters.black-pudding.amorphous
    - monsters.black-pudding.corrosive-form
    - monsters.black-pudding.spider-climb
    - monsters.black-pudding.pseudopod
    - monsters.black-pudding.split
