id: monsters.balor.longsword
type: monsterAction
fields: { toHit: 14, damage: 3d8 + 8, damageType: slashing, damage2: 3d8, damage2Type: lightning }
effects:
  - target: { rolls: [damage.weapon] }
    op: add
    value: 3d8
    when: "'critical' in roll.tags && roll.item.id == item.id"
    tags: [damage.slashing]
    multiplied: false
  - target: { rolls: [damage.weapon] }
    op: add
    value: 3d8
    when: "'critical' in roll.tags && roll.item.id == item.id"
    tags: [damage.lightning]
    multiplied: false
