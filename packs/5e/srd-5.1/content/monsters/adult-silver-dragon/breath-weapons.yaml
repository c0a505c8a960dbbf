id: monsters.adult-silver-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.adult-silver-dragon.cold-breath }
  - { item: monsters.adult-silver-dragon.paralyzing-breath }
