id: monsters.rug-of-smothering.antimagic-susceptibility
type: monsterAction
extends: monster-actions.antimagic-susceptibility
