id: monsters.adult-gold-dragon.tail-attack
type: monsterAction
extends: monsters.adult-gold-dragon.tail
fields: { kind: legendary }
