id: monsters.ancient-silver-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-silver-dragon.tail
fields: { kind: legendary }
