id: monsters.young-silver-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.young-silver-dragon.cold-breath }
  - { item: monsters.young-silver-dragon.paralyzing-breath }
