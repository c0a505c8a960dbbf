id: monsters.ancient-gold-dragon.weakening-breath
type: monsterAction
extends: monsters.adult-gold-dragon.weakening-breath
fields: { dc: 24 }
