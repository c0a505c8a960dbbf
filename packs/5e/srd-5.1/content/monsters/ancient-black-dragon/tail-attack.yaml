id: monsters.ancient-black-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-black-dragon.tail
fields: { kind: legendary }
