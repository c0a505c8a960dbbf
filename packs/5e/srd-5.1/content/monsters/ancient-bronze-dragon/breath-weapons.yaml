id: monsters.ancient-bronze-dragon.breath-weapons
type: monsterAction
fields: { recharge: 5, passive: true }
grants:
  - { item: monsters.ancient-bronze-dragon.lightning-breath }
  - { item: monsters.ancient-bronze-dragon.repulsion-breath }
