id: monsters.copper-dragon-wyrmling.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.copper-dragon-wyrmling.acid-breath }
  - { item: monsters.copper-dragon-wyrmling.slowing-breath }
