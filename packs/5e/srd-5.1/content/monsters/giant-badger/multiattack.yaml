id: monsters.giant-badger.multiattack
type: monsterAction
fields: { attack1: monsters.giant-badger.bite, attack2: monsters.giant-badger.claws }
