id: monsters.ancient-silver-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.ancient-silver-dragon.cold-breath }
  - { item: monsters.ancient-silver-dragon.paralyzing-breath }
