id: monsters.ancient-gold-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.ancient-gold-dragon.fire-breath }
  - { item: monsters.ancient-gold-dragon.weakening-breath }
