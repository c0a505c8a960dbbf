id: monsters.adult-copper-dragon.tail-attack
type: monsterAction
extends: monsters.adult-copper-dragon.tail
fields: { kind: legendary }
