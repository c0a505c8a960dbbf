id: monsters.adult-copper-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.adult-copper-dragon.acid-breath }
  - { item: monsters.adult-copper-dragon.slowing-breath }
