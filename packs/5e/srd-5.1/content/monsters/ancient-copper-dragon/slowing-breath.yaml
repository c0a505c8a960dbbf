id: monsters.ancient-copper-dragon.slowing-breath
type: monsterAction
extends: monsters.adult-copper-dragon.slowing-breath
fields: { dc: 22 }
