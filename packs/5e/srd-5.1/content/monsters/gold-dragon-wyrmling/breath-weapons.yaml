id: monsters.gold-dragon-wyrmling.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.gold-dragon-wyrmling.fire-breath }
  - { item: monsters.gold-dragon-wyrmling.weakening-breath }
