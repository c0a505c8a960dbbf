# A young crew of canal thieves, with one piece of turf and one enemy too many.
specVersion: 0.4.1
id: 7b0c5a52-6a0e-4f0b-9d53-3c1f8e2a94d6
packs:
  - { id: fitd-crew, version: 0.3.1 }
values:
  fitd-crew:reputation: Subtle
  fitd-crew:lair: The pump house at a disused lock
  fitd-crew:huntingGrounds: The wharves below the customs house
  fitd-crew:tier: 1
  fitd-crew:hold: weak
  fitd-crew:rep.current: 6
  fitd-crew:heat.current: 4
  fitd-crew:wanted.current: 1
  fitd-crew:coin.current: 3
  fitd-crew:xp.current: 5
  fitd-crew:advances.abilities: 1
  fitd-crew:advances.upgrades: 1
  fitd-crew:upgrades.lair.boat: 1
  fitd-crew:upgrades.lair.vault: 1
  fitd-crew:upgrades.training.prowess: 1
  fitd-crew:upgrades.quality.tools: 1
choices:
  crew-abilities:
    - option: fitd-crew:crew-abilities.no-traces
    - option: fitd-crew:crew-abilities.pack-rats
  operation: [{ option: fitd-crew:operations.burglary }]
features:
  - id: mudlarks
    item: fitd-crew:cohorts.gang
    state: { label: The Mudlarks, gangType: rovers }
    choices:
      edges: [{ option: fitd-crew:cohort-traits.tenacious }]
      flaws: [{ option: fitd-crew:cohort-traits.unreliable }]
  - id: towpath
    item: fitd-crew:claims.turf
    state: { label: The towpath, faction: tollmen }
  - id: eel-stall
    item: fitd-crew:claims.side-business
    state: { label: Jellied eel stall }
  - id: tollmen
    item: fitd-crew:factions.faction
    state: { label: The Tollmen, tier: 2, weakHold: false, status: -2 }
  - id: bargees
    item: fitd-crew:factions.faction
    state: { label: The Bargees' Benefit Society, tier: 1, weakHold: false, status: 2 }
  - id: customs
    item: fitd-crew:factions.faction
    state: { label: The Customs Office, tier: 3, weakHold: true, status: -1 }
  - id: harbor-clerk
    item: fitd-crew:contacts.contact
    state: { label: 'Mr. Osgood, a clerk of manifests', favorite: true }
extensions:
  app.sheaf:
    version: 1
    name: The Low Water Company
    notes: |
      The spring tide uncovers the customs house drain for **two hours**.
