id: monsters.adult-bronze-dragon.tail-attack
type: monsterAction
extends: monsters.adult-bronze-dragon.tail
fields: { kind: legendary }
