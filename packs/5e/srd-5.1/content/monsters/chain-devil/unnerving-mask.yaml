id: monsters.chain-devil.unnerving-mask
type: monsterAction
fields: { kind: reaction, save: wis, dc: 14, conditions: [conditions.frightened] }
