id: monsters.brass-dragon-wyrmling.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.brass-dragon-wyrmling.fire-breath }
  - { item: monsters.brass-dragon-wyrmling.sleep-breath }
