id: monsters.young-bronze-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.young-bronze-dragon.lightning-breath }
  - { item: monsters.young-bronze-dragon.repulsion-breath }
