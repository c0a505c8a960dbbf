id: monsters.sprite.heart-sight
type: monsterAction
fields: { save: cha, dc: 10 }
