specVersion: 0.1.0
id: 0b6f3c52-9d1e-4c7a-8e24-5a71d0c9f6b3
packs:
  - { id: sheaf-freeform, version: 0.1.0 }
extensions:
  app.sheaf:
    version: 1
    name: Pell Tarrow
    notes: A courier in a game that has no pack. Every card here can be edited from its menu.
    cards:
      - |
        name: Health
        health:
          max: 8 + {{level}} * 2
          current: 11
        events: [rest, dawn]
        on:
          - { event: rest, target: health, action: restore }
      - |
        name: Abilities
        layout: { rolls: { columns: 3 } }
        rolls:
          - name: Might
            value: "{{might}}"
            dice: 1d20 + ({{might}} - 10) / 2
            categories: [check]
            rolls:
              - { name: Save, dice: "1d20 + ({{might}} - 10) / 2", categories: [save] }
          - name: Grace
            value: "{{grace}}"
            dice: 1d20 + {{grace bonus}}
            categories: [check]
            rolls:
              - { name: Save, dice: "1d20 + {{grace bonus}} + {{training}}", categories: [save] }
          - name: Wits
            value: "{{wits}}"
            dice: 1d20 + {{wits bonus}}
            categories: [check]
            rolls:
              - { name: Save, dice: "1d20 + {{wits bonus}}", categories: [save] }
        values:
          - { name: Level, value: 3, min: 1 }
          - { name: Defense, value: "10 + {{grace bonus}}", categories: [defense] }
          - { name: Might, value: 9, hidden: true }
          - { name: Grace, value: 16, hidden: true }
          - { name: Wits, value: 13, hidden: true }
          - { name: Grace bonus, value: "({{grace}} - 10) / 2", hidden: true }
          - { name: Wits bonus, value: "({{wits}} - 10) / 2", hidden: true }
          - { name: Training, value: "1 + ceil({{level}} / 4)", hidden: true }
      - |
        name: Skills
        layout: grid
        rolls:
          - { name: Climbing, dice: "1d20 + {{grace bonus}}", categories: [check] }
          - { name: Haggling, dice: "1d20 + {{wits bonus}} + {{training}}", categories: [check] }
          - { name: Sneaking, dice: "1d20 + {{grace bonus}} + {{training}}", categories: [check, sneaking] }
          - { name: Wayfinding, dice: "1d20 + {{wits bonus}}", categories: [check] }
      - |
        name: Sling
        type: weapon
        rolls:
          - name: Hit
            dice: 1d20 + {{grace bonus}} + {{training}}
            categories: [attack]
            effects:
              - { target: inventory, action: remove, args: { item: River stones } }
          - name: Damage
            dice: 1d4 + {{grace bonus}}
            categories: [damage]
      - |
        name: Lucky whistle
        type: charm
        description: Two notes, and the next few minutes go your way.
        consumables:
          - { name: Whistles, max: 2, refill: dawn }
        rolls:
          - name: Whistle a tune
            button: Play
            effects:
              - { target: consumables, action: use, args: { name: Whistles } }
              - { target: modifiers, action: "on", args: { name: Good luck } }
        modifiers:
          - { name: Good luck, value: 1d4, appliesTo: [attack, save] }
        on:
          - { event: rest, target: modifiers, action: "off", args: { name: Good luck } }
      - |
        name: Satchel
        inventory:
          - { name: River stones, quantity: 12 }
          - { name: Nettle tea, quantity: 2 }
          - name: Waxed coat
            switches: { worn: true }
            modifiers:
              - { value: 1, appliesTo: defense }
        rolls:
          - name: Nettle tea
            button: Drink
            dice: 1d6 + 1
            effects:
              - { target: inventory, action: remove, args: { item: Nettle tea } }
              - { target: health, action: heal, args: { amount: $total } }
      - |
        name: About Pell
        fields:
          Wants: To deliver the last letter in the bag
          Knows: [Every ferry on the Withy, Which geese bite]
