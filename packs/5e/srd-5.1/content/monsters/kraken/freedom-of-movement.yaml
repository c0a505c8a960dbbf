id: monsters.kraken.freedom-of-movement
type: monsterAction
fields: { kind: trait }
immuneTo:
  - id: magical-restraint
    query: { type: condition, where: item.id == @conditions.restrained && entry.magical }
