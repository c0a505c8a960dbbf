id: monsters.bronze-dragon-wyrmling.repulsion-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: str, dc: 12 }
