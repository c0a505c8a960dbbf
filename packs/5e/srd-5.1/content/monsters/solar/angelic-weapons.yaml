id: monsters.solar.angelic-weapons
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.magicWeapons, op: set, value: true }
