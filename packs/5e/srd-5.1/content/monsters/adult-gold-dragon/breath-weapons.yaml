id: monsters.adult-gold-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.adult-gold-dragon.fire-breath }
  - { item: monsters.adult-gold-dragon.weakening-breath }
