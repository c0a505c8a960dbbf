cards:
  - name: Health
    health: { max: 10 }
  - name: Traits
    layout: grid
    values:
      - { name: Body, value: 1 }
      - { name: Mind, value: 1 }
      - { name: Heart, value: 1 }
    rolls:
      - { name: Body, dice: '1d20 + {{Body}}', categories: [check] }
      - { name: Mind, dice: '1d20 + {{Mind}}', categories: [check] }
      - { name: Heart, dice: '1d20 + {{Heart}}', categories: [check] }
  - name: Inventory
    inventory:
      - { name: Coins, quantity: 10 }
