id: monsters.adult-brass-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.adult-brass-dragon.fire-breath }
  - { item: monsters.adult-brass-dragon.sleep-breath }
