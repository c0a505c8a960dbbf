fields.abilities.strength.name: Strength
fields.abilities.strength.description: Melee attacks, lifting and breaking.
fields.abilities.agility.name: Agility
fields.abilities.agility.description: Defense, balance and escape.
fields.abilities.presence.name: Presence
fields.abilities.presence.description: Ranged attacks, powers, noticing and charm.
fields.abilities.toughness.name: Toughness
fields.abilities.toughness.description: Poison, cold and falls.
fields.tests.normal.strength.name: Normal Strength DR
fields.tests.normal.strength.short: DR
fields.tests.normal.agility.name: Normal Agility DR
fields.tests.normal.agility.short: DR
fields.tests.normal.presence.name: Normal Presence DR
fields.tests.normal.presence.short: DR
fields.tests.normal.toughness.name: Normal Toughness DR
fields.tests.normal.toughness.short: DR
fields.tests.normal.defense.name: Defense DR
fields.tests.normal.defense.description: Test Agility against this to avoid an ordinary attack.
fields.tests.strengthDr.name: Strength DR change
fields.tests.agilityDr.name: Agility DR change
fields.tests.presenceDr.name: Presence DR change
fields.tests.toughnessDr.name: Toughness DR change
fields.tests.defenseDr.name: Defense DR change

fields.hp.current.name: Hit points
fields.hp.current.description: At 0 you are broken, and below it dead.
fields.hp.current.short: HP
fields.hp.max.name: Maximum hit points
fields.dead.name: Dead
fields.dead.description: Neither damage nor healing changes your HP. **Revive** undoes it.
fields.omens.current.name: Omens
fields.omens.current.description: >-
  Spend one for maximum damage, a reroll, d6 less damage, DR −4, or to undo a crit or fumble.
fields.omens.max.name: Today's omens
fields.omens.die.name: Omen die
fields.powers.current.name: Power uses
fields.powers.current.description: Presence + d4 each day.
fields.powers.max.name: Today's power uses
fields.powers.armorLimit.name: Highest armor tier for powers
fields.powers.unusable.name: Your class, armor or weapon prevents powers

fields.armor.tier.name: Armor tier
fields.armor.absorbs.name: Damage stopped
fields.silver.current.name: Silver
fields.load.items.name: Carried
fields.load.capacity.name: Carrying capacity
fields.load.capacity.description: Strength + 8 items.
fields.load.extra.name: Other items
fields.load.extra.description: How many things you carry that are not listed here.
fields.load.encumbered.name: 'Encumbered: Strength, Agility and defense are DR +2'

fields.condition.starving.name: Starving
fields.condition.starving.description: Rest heals nothing.
fields.condition.infected.name: Infected
fields.condition.infected.description: Rest heals nothing, and each day costs d6 HP.
fields.condition.hungryDays.name: Days unfed
fields.condition.hungryDays.description: From the third, each costs d4 HP.
fields.condition.hemorrhage.name: Hours to live
fields.condition.hemorrhage.description: Tests are at least DR16, or DR18 in the last hour.
fields.condition.philtre.name: Philtre
fields.condition.philtre.description: Presence tests are DR −2.
fields.condition.berserk.name: Berserk
fields.condition.berserk.description: Attack twice a round, and defend at DR +2.
fields.condition.broken.name: Broken
fields.condition.broken.description: >-
  You make no attacks and use no powers or features until you regain HP.
fields.teeth.charges.name: Wizard Teeth charges
fields.daily.truths.name: Truths
fields.daily.truthsMax.name: Truths a day
fields.daily.boilingBlood.name: Book read today
fields.daily.college.name: Scrolls summoned today
fields.daily.bible.name: Bible read today
fields.daily.horn.name: Horn blown today
fields.daily.stones.name: Stones failed today
