id: monsters.planetar.angelic-weapons
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.magicWeapons, op: set, value: true }
