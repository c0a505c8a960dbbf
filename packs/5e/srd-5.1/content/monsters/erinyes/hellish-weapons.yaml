id: monsters.erinyes.hellish-weapons
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.magicWeapons, op: set, value: true }
