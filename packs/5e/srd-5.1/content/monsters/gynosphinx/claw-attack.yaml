id: monsters.gynosphinx.claw-attack
type: monsterAction
extends: monsters.gynosphinx.claw
fields: { kind: legendary }
