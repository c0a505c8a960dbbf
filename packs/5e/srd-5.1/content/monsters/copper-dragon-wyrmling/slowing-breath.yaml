id: monsters.copper-dragon-wyrmling.slowing-breath
type: monsterAction
extends: monsters.adult-copper-dragon.slowing-breath
fields: { dc: 11 }
