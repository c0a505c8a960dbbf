id: monsters.bronze-dragon-wyrmling.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.bronze-dragon-wyrmling.lightning-breath }
  - { item: monsters.bronze-dragon-wyrmling.repulsion-breath }
