id: monsters.adult-bronze-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.adult-bronze-dragon.lightning-breath }
  - { item: monsters.adult-bronze-dragon.repulsion-breath }
