id: monsters.androsphinx.roar
type: monsterAction
fields: { dailyUses: 3, passive: true }
grants:
  - { item: monsters.androsphinx.first-roar }
  - { item: monsters.androsphinx.second-roar }
  - { item: monsters.androsphinx.third-roar }
