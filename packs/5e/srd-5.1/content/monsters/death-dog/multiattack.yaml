id: monsters.death-dog.multiattack
type: monsterAction
fields: { attack1: monsters.death-dog.bite, attack2: monsters.death-dog.bite }
