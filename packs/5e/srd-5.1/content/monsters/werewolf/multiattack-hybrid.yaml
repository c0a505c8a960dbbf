id: monsters.werewolf.multiattack-hybrid
type: monsterAction
fields: { attack1: monsters.werewolf.bite, attack2: monsters.werewolf.claws }
