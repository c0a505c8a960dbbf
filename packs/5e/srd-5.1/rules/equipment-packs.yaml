actions:
  - id: unpack
    tags: [consumable]
    available: self.quantity > 0
    steps:
      - id: open
        kind: changes
        changes:
          - { type: adjustQuantity, entry: self, by: -1, when: self.quantity > 1 }
          - { type: removeItem, entry: self, when: self.quantity == 1 }
      - { id: fill, kind: action, use: add-pack-contents, params: { pack: item.id } }

  # Apart from `unpack`, so that starting equipment can hand over a pack already opened.
  - id: add-pack-contents
    available: false
    params:
      pack: { type: id, of: gear }
    steps:
      - id: list
        kind: branch
        cases:
          - when: params.pack == @gear.burglars-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.ball-bearings, @gear.string, @gear.bell, @gear.candle,
                @gear.crowbar, @gear.hammer, @gear.piton, @gear.hooded-lantern, @gear.oil,
                @gear.rations, @gear.tinderbox, @gear.waterskin, @gear.hempen-rope]
              counts: '[1, 1, 1, 1, 5, 1, 1, 10, 1, 2, 5, 1, 1, 1]'
          - when: params.pack == @gear.diplomats-pack
            flags:
              contents: >-
                [@gear.chest, @gear.map-or-scroll-case, @gear.fine-clothes, @gear.ink,
                @gear.ink-pen, @gear.lamp, @gear.oil, @gear.paper, @gear.perfume, @gear.sealing-wax,
                @gear.soap]
              counts: '[1, 2, 1, 1, 1, 1, 2, 5, 1, 1, 1]'
          - when: params.pack == @gear.dungeoneers-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.crowbar, @gear.hammer, @gear.piton, @gear.torch,
                @gear.tinderbox, @gear.rations, @gear.waterskin, @gear.hempen-rope]
              counts: '[1, 1, 1, 10, 10, 1, 10, 1, 1]'
          - when: params.pack == @gear.entertainers-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.bedroll, @gear.costume-clothes, @gear.candle, @gear.rations,
                @gear.waterskin, @tools.disguise-kit]
              counts: '[1, 1, 2, 5, 5, 1, 1]'
          - when: params.pack == @gear.explorers-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.bedroll, @gear.mess-kit, @gear.tinderbox, @gear.torch,
                @gear.rations, @gear.waterskin, @gear.hempen-rope]
              counts: '[1, 1, 1, 1, 10, 10, 1, 1]'
          - when: params.pack == @gear.priests-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.blanket, @gear.candle, @gear.tinderbox, @gear.rations,
                @gear.waterskin, @gear.alms-box, @gear.incense, @gear.censer, @gear.vestments]
              counts: '[1, 1, 10, 1, 2, 1, 1, 2, 1, 1]'
          - when: params.pack == @gear.scholars-pack
            flags:
              contents: >-
                [@gear.backpack, @gear.book, @gear.ink, @gear.ink-pen, @gear.parchment,
                @gear.bag-of-sand, @gear.small-knife]
              counts: '[1, 1, 1, 1, 10, 1, 1]'
      - id: stacks
        kind: branch
        cases:
          - when: true
            flags: { held: 'mapList(character.inventory, x.item)' }
      - id: add
        kind: changes
        when: has(flags.contents)
        changes:
          - type: addItem
            forEach: filterList(flags.contents, !(x in flags.held))
            entry: { item: x, quantity: 'flags.counts[indexOf(flags.contents, x)]' }
          - type: adjustQuantity
            forEach: filterList(flags.contents, x in flags.held)
            entry: { formula: 'character.inventory[indexOf(flags.held, x)].id' }
            by: flags.counts[indexOf(flags.contents, x)]
