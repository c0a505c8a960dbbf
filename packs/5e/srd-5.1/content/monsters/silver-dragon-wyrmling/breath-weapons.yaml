id: monsters.silver-dragon-wyrmling.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.silver-dragon-wyrmling.cold-breath }
  - { item: monsters.silver-dragon-wyrmling.paralyzing-breath }
