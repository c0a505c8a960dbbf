id: monsters.werewolf.multiattack
type: monsterAction
fields: { attack1: monsters.werewolf.spear, attack2: monsters.werewolf.spear }
