id: monsters.adult-bronze-dragon.repulsion-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: str, dc: 19 }
