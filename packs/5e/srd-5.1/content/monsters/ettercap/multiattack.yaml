id: monsters.ettercap.multiattack
type: monsterAction
fields: { attack1: monsters.ettercap.bite, attack2: monsters.ettercap.claws }
