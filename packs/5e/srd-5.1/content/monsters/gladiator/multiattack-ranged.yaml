id: monsters.gladiator.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.gladiator.spear, attack2: monsters.gladiator.spear, attack: thrown }
