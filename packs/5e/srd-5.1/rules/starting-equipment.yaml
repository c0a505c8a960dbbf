actions:
  - id: starting-equipment
    tags: [creation]
    available: character.creating
    params:
      class: { type: id, of: class }
      background: { type: id, of: background }
      random: { type: boolean, default: false }
    steps:
      - id: barbarianWeapon
        kind: choice
        when: params.class == @classes.barbarian
        options:
          content:
            type: weapon
            where: item.category == 'martial' && item.range == 'melee'
        recommend: '@weapons.greataxe'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: barbarianSpare
        kind: choice
        when: params.class == @classes.barbarian
        options:
          content:
            type: weapon
            where: item.category == 'simple'
        recommend: '@weapons.handaxe'
        changes:
          - type: addItem
            entry:
              { item: picked.id, quantity: 'picked.id == @weapons.handaxe ? 2 : 1', equipped: true }
      - id: bardWeapon
        kind: choice
        when: params.class == @classes.bard
        options:
          content:
            type: weapon
            where: item.category == 'simple' || item.id in [@weapons.rapier, @weapons.longsword]
        recommend: '@weapons.rapier'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: bardInstrument
        kind: choice
        when: params.class == @classes.bard
        sheet: proposed
        options:
          content:
            type: tool
            where: item.category == 'musical-instrument'
        recommend: (filterList(options, x in proficiencies.tools) + options)[0]
        changes:
          - { type: addItem, entry: { item: picked.id } }
      - id: clericWeapon
        kind: choice
        when: params.class == @classes.cleric
        sheet: proposed
        options:
          content:
            type: weapon
            where: >-
              item.id == @weapons.mace || item.id == @weapons.warhammer && item.id in
              proficiencies.weapons
        recommend: '@weapons.warhammer in options ? @weapons.warhammer : @weapons.mace'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: clericArmor
        kind: choice
        when: params.class == @classes.cleric
        sheet: proposed
        options:
          content:
            type: armor
            where: >-
              item.id in [@armor.scale-mail, @armor.leather] || item.id == @armor.chain-mail &&
              'heavy' in proficiencies.armor
        recommend: >-
          @armor.chain-mail in options && abilities.str.score >= 13 && abilities.dex.mod < 2 ?
          @armor.chain-mail : @armor.scale-mail
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: druidWeapon
        kind: choice
        when: params.class == @classes.druid
        options:
          content:
            type: weapon
            where: >-
              item.category == 'simple' && item.range == 'melee' || item.id == @weapons.scimitar
        recommend: '@weapons.scimitar'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: druidShield
        kind: choice
        when: params.class == @classes.druid
        options:
          - id: wooden-shield
          - id: simple-weapon
        recommend: "'wooden-shield'"
      - id: druidSpare
        kind: choice
        when: params.class == @classes.druid && steps.druidShield.picked == 'simple-weapon'
        options:
          content:
            type: weapon
            where: item.category == 'simple'
        recommend: '@weapons.sling'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: fighterArmor
        kind: choice
        when: params.class == @classes.fighter
        sheet: proposed
        options:
          - id: chain-mail
            changes:
              - { type: addItem, entry: { item: '@armor.chain-mail', equipped: true } }
          - id: leather-and-longbow
            changes:
              - { type: addItem, entry: { item: '@armor.leather', equipped: true } }
              - { type: addItem, entry: { item: '@weapons.longbow', equipped: true } }
        recommend: >-
          abilities.dex.score > abilities.str.score ? 'leather-and-longbow' : 'chain-mail'
      - id: martialWeapon
        kind: choice
        when: params.class in [@classes.fighter, @classes.paladin]
        sheet: proposed
        options:
          content:
            type: weapon
            where: item.category == 'martial'
        recommend: >-
          @fighting-styles.great-weapon-fighting in fightingStyles.held ? @weapons.greatsword :
          abilities.dex.score > abilities.str.score ? @weapons.rapier : @weapons.longsword
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: martialShield
        kind: choice
        when: params.class in [@classes.fighter, @classes.paladin]
        options:
          - id: shield
          - id: martial-weapon
        recommend: "'two-handed' in steps.martialWeapon.item.tags ? 'martial-weapon' : 'shield'"
      - id: martialSpare
        kind: choice
        when: >-
          params.class in [@classes.fighter, @classes.paladin] && steps.martialShield.picked ==
          'martial-weapon'
        options:
          content:
            type: weapon
            where: item.category == 'martial'
        recommend: '@weapons.warhammer'
        changes:
          - { type: addItem, entry: { item: picked.id } }
      # Left unequipped, since Dueling needs a single weapon in hand.
      - id: fighterSpare
        kind: choice
        when: params.class == @classes.fighter
        options:
          content:
            type: weapon
            where: item.id in [@weapons.light-crossbow, @weapons.handaxe]
        recommend: '@weapons.handaxe'
        changes:
          - type: addItem
            entry: { item: picked.id, quantity: 'picked.id == @weapons.handaxe ? 2 : 1' }
      - id: paladinSpare
        kind: choice
        when: params.class == @classes.paladin
        options:
          content:
            type: weapon
            where: item.category == 'simple' && item.range == 'melee'
        recommend: '@weapons.javelin'
        changes:
          - type: addItem
            entry: { item: picked.id, quantity: 'picked.id == @weapons.javelin ? 5 : 1' }
      - id: monkWeapon
        kind: choice
        when: params.class == @classes.monk
        options:
          content:
            type: weapon
            where: item.category == 'simple' || item.id == @weapons.shortsword
        recommend: '@weapons.shortsword'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: rangerArmor
        kind: choice
        when: params.class == @classes.ranger
        sheet: proposed
        options:
          content:
            type: armor
            where: item.id in [@armor.scale-mail, @armor.leather]
        recommend: 'abilities.dex.mod >= 4 ? @armor.leather : @armor.scale-mail'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: rangerWeapon
        kind: choice
        when: params.class == @classes.ranger
        options:
          content:
            type: weapon
            where: >-
              item.category == 'simple' && item.range == 'melee' || item.id == @weapons.shortsword
        recommend: '@weapons.shortsword'
        changes:
          - type: addItem
            entry:
              { item: picked.id, quantity: 'picked.id == @weapons.shortsword ? 2 : 1', equipped: true }
      - id: rangerSpare
        kind: choice
        when: params.class == @classes.ranger && steps.rangerWeapon.picked != @weapons.shortsword
        options:
          content:
            type: weapon
            where: item.category == 'simple' && item.range == 'melee'
        recommend: '@weapons.dagger'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: rogueWeapon
        kind: choice
        when: params.class == @classes.rogue
        options:
          content:
            type: weapon
            where: item.id in [@weapons.rapier, @weapons.shortsword]
        recommend: '@weapons.rapier'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: rogueSpare
        kind: choice
        when: params.class == @classes.rogue
        options:
          content:
            type: weapon
            where: item.id in [@weapons.shortbow, @weapons.shortsword]
        recommend: '@weapons.shortbow'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: simpleWeapon
        kind: choice
        when: params.class in [@classes.cleric, @classes.sorcerer, @classes.warlock]
        options:
          content:
            type: weapon
            where: item.category == 'simple'
        recommend: '@weapons.light-crossbow'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: warlockSpare
        kind: choice
        when: params.class == @classes.warlock
        options:
          content:
            type: weapon
            where: item.category == 'simple'
        recommend: '@weapons.quarterstaff'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }
      - id: wizardWeapon
        kind: choice
        when: params.class == @classes.wizard
        sheet: proposed
        options:
          content:
            type: weapon
            where: item.id in [@weapons.quarterstaff, @weapons.dagger]
        recommend: 'abilities.dex.mod > abilities.str.mod ? @weapons.dagger : @weapons.quarterstaff'
        changes:
          - { type: addItem, entry: { item: picked.id, equipped: true } }

      - id: issued
        kind: changes
        changes:
          - type: addItem
            when: params.class in [@classes.bard, @classes.druid, @classes.rogue, @classes.warlock]
            entry: { item: '@armor.leather', equipped: true }
          - type: addItem
            when: params.class == @classes.paladin
            entry: { item: '@armor.chain-mail', equipped: true }
          - type: addItem
            when: params.class == @classes.barbarian
            entry: { item: '@weapons.javelin', quantity: 4, equipped: true }
          - type: addItem
            when: params.class == @classes.bard
            entry: { item: '@weapons.dagger', equipped: true }
          - type: addItem
            when: params.class in [@classes.rogue, @classes.sorcerer, @classes.warlock]
            entry: { item: '@weapons.dagger', quantity: 2, equipped: true }
          - type: addItem
            when: params.class == @classes.monk
            entry: { item: '@weapons.dart', quantity: 10, equipped: true }
          - type: addItem
            when: params.class == @classes.ranger
            entry: { item: '@weapons.longbow', equipped: true }
          - type: addItem
            when: params.class == @classes.rogue
            entry: { item: '@tools.thieves-tools' }
          - type: addItem
            when: params.class == @classes.wizard
            entry: { item: '@gear.spellbook' }
          - type: addItem
            when: >-
              params.class == @classes.cleric
              || has(steps.druidShield) && steps.druidShield.picked == 'wooden-shield'
              || has(steps.martialShield) && steps.martialShield.picked == 'shield'
            entry:
              item: '@armor.shield'
              equipped: "!has(steps.martialWeapon) || !('two-handed' in steps.martialWeapon.item.tags)"
          - type: addItem
            when: >-
              params.class == @classes.ranger || has(steps.rogueSpare) && steps.rogueSpare.picked ==
              @weapons.shortbow
            entry: { item: '@gear.quiver' }
      # Any weapon that shoots comes loaded, since a shot without ammunition is refused.
      - id: ammunition
        kind: changes
        sheet: proposed
        changes:
          - type: addItem
            forEach: "['arrow', 'blowgun-needle', 'crossbow-bolt', 'sling-bullet']"
            when: countCopies(has(copy.fields.ammunition) && copy.fields.ammunition == x) > 0
            entry: { item: "'gear.' + x + 's'", quantity: 20 }

      - id: arcaneFocus
        kind: choice
        when: params.class in [@classes.sorcerer, @classes.warlock, @classes.wizard]
        options:
          content:
            type: gear
            where: item.category == 'arcane-focus' || item.id == @gear.component-pouch
        recommend: '@gear.component-pouch'
        random: params.random
        changes:
          - { type: addItem, entry: { item: picked.id } }
      - id: druidicFocus
        kind: choice
        when: params.class == @classes.druid
        options: { content: { type: gear, where: item.category == 'druidic-focus' } }
        recommend: '@gear.sprig-of-mistletoe'
        random: params.random
        changes:
          - { type: addItem, entry: { item: picked.id } }
      - id: holySymbol
        kind: choice
        when: >-
          params.class in [@classes.cleric, @classes.paladin]
          || params.background == @backgrounds.acolyte
        options: { content: { type: gear, where: item.category == 'holy-symbol' } }
        recommend: '@gear.amulet'
        random: params.random
        changes:
          - type: addItem
            entry:
              item: picked.id
              quantity: >-
                params.class in [@classes.cleric, @classes.paladin]
                && params.background == @backgrounds.acolyte ? 2 : 1

      - id: packs
        kind: branch
        cases:
          - when: params.class in [@classes.barbarian, @classes.druid]
            flags: { packs: '[@gear.explorers-pack]' }
          - when: params.class == @classes.bard
            flags: { packs: '[@gear.diplomats-pack, @gear.entertainers-pack]' }
          - when: params.class in [@classes.cleric, @classes.paladin]
            flags: { packs: '[@gear.priests-pack, @gear.explorers-pack]' }
          - when: params.class == @classes.rogue
            flags: { packs: '[@gear.burglars-pack, @gear.dungeoneers-pack, @gear.explorers-pack]' }
          - when: params.class == @classes.warlock
            flags: { packs: '[@gear.scholars-pack, @gear.dungeoneers-pack]' }
          - when: params.class == @classes.wizard
            flags: { packs: '[@gear.scholars-pack, @gear.explorers-pack]' }
        else:
          flags: { packs: '[@gear.dungeoneers-pack, @gear.explorers-pack]' }
      - id: pack
        kind: choice
        when: size(flags.packs) > 1
        options: { content: { type: gear, where: item.id in flags.packs } }
        recommend: flags.packs[0]
        random: params.random
      - id: unpack
        kind: action
        use: add-pack-contents
        params: { pack: 'has(steps.pack) ? steps.pack.picked : flags.packs[0]' }
      - id: acolyte
        kind: changes
        when: params.background == @backgrounds.acolyte
        sheet: proposed
        changes:
          - { type: addItem, entry: { item: '@gear.book' } }
          # A priest's pack has some of each already.
          - type: adjustQuantity
            copies: { type: gear, where: "item.id in [@gear.incense, @gear.vestments]" }
            by: 'item.id == @gear.incense ? 5 : 1'
          - type: addItem
            when: countCopies(copy.item == @gear.incense) == 0
            entry: { item: '@gear.incense', quantity: 5 }
          - type: addItem
            when: countCopies(copy.item == @gear.vestments) == 0
            entry: { item: '@gear.vestments' }
          - { type: addItem, entry: { item: '@gear.common-clothes' } }
          - { type: addItem, entry: { item: '@gear.pouch' } }
