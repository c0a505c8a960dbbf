id: monsters.ancient-copper-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.ancient-copper-dragon.acid-breath }
  - { item: monsters.ancient-copper-dragon.slowing-breath }
