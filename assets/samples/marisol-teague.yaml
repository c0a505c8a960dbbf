# A Fate character a few scenes into a session: a fate point down, with an advantage in hand.
specVersion: 0.4.1
id: 7c0f4a52-93be-4d16-8a57-e1b2c6d0f349
packs:
  - { id: fate-core, version: 0.2.1 }
values:
  fate-core:identity.name: Marisol Teague
  fate-core:aspects.highConcept: Salvage Diver of the Drowned City
  fate-core:aspects.trouble: The Harbor Guild Holds My Debts
  fate-core:aspects.phase1: I Heard the Cathedral Bell Ring Underwater
  fate-core:aspects.phase2: Nobody Gets Left Below
  fate-core:aspects.phase3: Every Lock Rusts Eventually
  fate-core:skills.athletics: 4
  fate-core:skills.notice: 3
  fate-core:skills.physique: 3
  fate-core:skills.burglary: 2
  fate-core:skills.fight: 2
  fate-core:skills.will: 2
  fate-core:skills.contacts: 1
  fate-core:skills.crafts: 1
  fate-core:skills.lore: 1
  fate-core:skills.rapport: 1
  fate-core:fatePoints.current: 2
  fate-core:stress.mental.box1: true
features:
  - { id: parkour, item: fate-core:stunts.hardcore-parkour }
  - { id: grappler, item: fate-core:stunts.grappler }
  - { id: tough, item: fate-core:stunts.tough-as-nails }
  - id: tide
    item: fate-core:advantages.advantage
    state: { label: I Know the Tide Tables, invokes: 1 }
extensions:
  app.sheaf:
    version: 1
    notes: |
      The guild wants the bell raised before the **spring tide**. So does someone else.
