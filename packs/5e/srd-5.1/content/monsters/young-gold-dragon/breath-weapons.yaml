id: monsters.young-gold-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.young-gold-dragon.fire-breath }
  - { item: monsters.young-gold-dragon.weakening-breath }
