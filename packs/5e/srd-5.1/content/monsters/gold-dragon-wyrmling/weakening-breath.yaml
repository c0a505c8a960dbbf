id: monsters.gold-dragon-wyrmling.weakening-breath
type: monsterAction
extends: monsters.adult-gold-dragon.weakening-breath
fields: { dc: 13 }
