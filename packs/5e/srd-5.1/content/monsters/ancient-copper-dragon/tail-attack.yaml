id: monsters.ancient-copper-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-copper-dragon.tail
fields: { kind: legendary }
