id: monsters.adult-silver-dragon.tail-attack
type: monsterAction
extends: monsters.adult-silver-dragon.tail
fields: { kind: legendary }
