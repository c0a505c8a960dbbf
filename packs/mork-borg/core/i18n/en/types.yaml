types.weapon.name: Weapon
types.weapon.block: >-
  *{damage} damage{ranged, select, true { · Ranged} other {}}{twoHanded, select, true { ·
  Two-handed} other {}}{has_ammo, select, true { · {ammo_name}} other {}}{has_price, select, true {
  · {price}s} other {}}*
types.weapon.fields.damage.name: Damage
types.weapon.fields.price.name: Price
types.weapon.fields.ammo.name: Ammunition
types.weapon.fields.attackDrModifier.name: Attack DR change
types.weapon.fields.defenseDrModifier.name: Defense DR change
types.weapon.fields.ranged.name: Ranged
types.weapon.fields.twoHanded.name: Two-handed
types.weapon.fields.blocksPowers.name: Prevents powers
types.weapon.fields.cursed.name: Cursed
types.weapon.fields.cursed.description: Each swing has a 1 in 6 chance to lose it.
types.weapon.fields.poison.name: Poisoned
types.weapon.fields.poison.description: A 1 on the damage die kills.
types.weapon.fields.sepsis.name: Causes sepsis
types.weapon.fields.sepsis.description: On 1 hit in 6.
types.weapon.fields.skullSmash.name: Smashes skulls
types.weapon.fields.skullSmash.description: On 1 hit in 6.
types.weapon.fields.fromFeature.name: Comes with a class feature
types.weapon.fields.ammo.values.arrows.name: Arrows
types.weapon.fields.ammo.values.bolts.name: Bolts
types.weapon.state.broken.name: Broken

types.armor.name: Armor
types.armor.block: '*Tier {tier}{has_price, select, true { · {price}s} other {}}*'
types.armor.fields.tier.name: Tier
types.armor.fields.price.name: Price
types.armor.state.damage.name: Tiers lost

types.shield.name: Shield
types.shield.fields.price.name: Price
types.shield.state.broken.name: Broken

types.ammo.name: Ammunition
types.ammo.fields.kind.name: Kind
types.ammo.fields.kind.values.arrows.name: Arrows
types.ammo.fields.kind.values.bolts.name: Bolts

types.scroll.name: Scroll
types.scroll.block: '*{kind_name} scroll{has_price, select, true { · {price}s} other {}}*'
types.scroll.fields.kind.name: Kind
types.scroll.fields.price.name: Price
types.scroll.fields.targets.name: Targets
types.scroll.fields.amount.name: Amount
types.scroll.fields.amountKind.name: The amount is
types.scroll.fields.duration.name: Duration
types.scroll.fields.durationUnit.name: The duration is in
types.scroll.fields.durationAddsPresence.name: Duration adds Presence
types.scroll.fields.resistDr.name: DR to resist
types.scroll.fields.kind.values.unclean.name: Unclean
types.scroll.fields.kind.values.sacred.name: Sacred
types.scroll.fields.amountKind.values.damage.name: Damage
types.scroll.fields.amountKind.values.healing.name: Healing
types.scroll.fields.amountKind.values.temporary-hp.name: Temporary HP
types.scroll.fields.amountKind.values.bonus.name: A bonus
types.scroll.fields.amountKind.values.distance.name: Tens of feet
types.scroll.fields.amountKind.values.creatures.name: Creatures
types.scroll.fields.durationUnit.values.rounds.name: Rounds
types.scroll.fields.durationUnit.values.minutes.name: Minutes
types.scroll.state.summoned.name: Summoned

types.decoction.name: Decoction
types.decoction.block: '*The quantity counts doses*'
types.decoction.fields.amount.name: Amount
types.decoction.fields.amountKind.name: The amount is
types.decoction.fields.duration.name: Duration
types.decoction.fields.durationUnit.name: The duration is in
types.decoction.fields.resistDr.name: DR to resist
types.decoction.fields.curesInfection.name: Cures infection
types.decoction.fields.state.name: Condition given
types.decoction.fields.amountKind.values.damage.name: Damage
types.decoction.fields.amountKind.values.healing.name: Healing
types.decoction.fields.durationUnit.values.rounds.name: Rounds
types.decoction.fields.durationUnit.values.minutes.name: Minutes
types.decoction.fields.durationUnit.values.hours.name: Hours
types.decoction.fields.state.values.philtre.name: Philtre
types.decoction.fields.state.values.berserk.name: Berserk

types.class.name: Class
types.class.block: '*HP {hitDie} + Toughness · Omens {omensDie} · Silver {silver} × 10*'
types.class.fields.strength.name: Strength roll
types.class.fields.agility.name: Agility roll
types.class.fields.presence.name: Presence roll
types.class.fields.toughness.name: Toughness roll
types.class.fields.hitDie.name: Hit die
types.class.fields.omensDie.name: Omen die
types.class.fields.silver.name: Tens of silver
types.class.fields.weaponDie.name: Weapon die
types.class.fields.armorDie.name: Armor die
types.class.fields.scrollWeaponDie.name: Weapon die with a scroll
types.class.fields.scrollArmorDie.name: Armor die with a scroll
types.class.fields.bestOf.name: Abilities rolled on 4d6
types.class.fields.startingScroll.name: Starts with a scroll
types.class.fields.brews.name: Brews doses that spoil
types.class.fields.getsBetter.name: Has its own part in getting better
types.feature.name: Class feature

types.companion.name: Companion
types.companion.fields.hp.name: Hit points
types.companion.fields.attackDr.name: Attack DR
types.companion.fields.defenseDr.name: Defense DR
types.companion.fields.damage.name: Damage

types.equipment.name: Equipment
types.equipment.fields.burden.name: Counts as carried
types.boon.name: Boon
