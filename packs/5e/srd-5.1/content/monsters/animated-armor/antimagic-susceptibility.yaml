id: monsters.animated-armor.antimagic-susceptibility
type: monsterAction
extends: monster-actions.antimagic-susceptibility
