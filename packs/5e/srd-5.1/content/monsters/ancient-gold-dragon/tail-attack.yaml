id: monsters.ancient-gold-dragon.tail-attack
type: monsterAction
extends: monsters.ancient-gold-dragon.tail
fields: { kind: legendary }
