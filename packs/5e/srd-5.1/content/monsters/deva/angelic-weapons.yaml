id: monsters.deva.angelic-weapons
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.magicWeapons, op: set, value: true }
