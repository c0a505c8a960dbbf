id: monsters.tarrasque.claw-attack
type: monsterAction
extends: monsters.tarrasque.claw
fields: { kind: legendary }
