id: monsters.young-copper-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.young-copper-dragon.acid-breath }
  - { item: monsters.young-copper-dragon.slowing-breath }
