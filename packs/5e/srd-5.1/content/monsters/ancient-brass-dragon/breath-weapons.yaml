id: monsters.ancient-brass-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.ancient-brass-dragon.fire-breath }
  - { item: monsters.ancient-brass-dragon.sleep-breath }
