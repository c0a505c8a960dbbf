id: monsters.young-brass-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.young-brass-dragon.fire-breath }
  - { item: monsters.young-brass-dragon.sleep-breath }
