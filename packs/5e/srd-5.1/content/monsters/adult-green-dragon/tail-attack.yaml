id: monsters.adult-green-dragon.tail-attack
type: monsterAction
extends: monsters.adult-green-dragon.tail
fields: { kind: legendary }
