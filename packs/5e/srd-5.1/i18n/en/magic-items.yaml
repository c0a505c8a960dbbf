magic-items.adamantine-armor.name: '{base} (adamantine)'
magic-items.adamantine-armor.block: '*Armor (medium or heavy, but not hide)* · Uncommon'
magic-items.adamantine-armor.description: Critical hits on the wearer count as ordinary hits.

magic-items.ammunition-plus-one.name: '{base} +1'
magic-items.ammunition-plus-one.block: '*Ammunition (any)* · Uncommon'
magic-items.ammunition-plus-one.description: >-
  +1 to hit and to damage. A piece that hits loses its magic.

magic-items.ammunition-plus-three.name: '{base} +3'
magic-items.ammunition-plus-three.block: '*Ammunition (any)* · Very rare'
magic-items.ammunition-plus-three.description: >-
  +3 to hit and to damage. A piece that hits loses its magic.

magic-items.ammunition-plus-two.name: '{base} +2'
magic-items.ammunition-plus-two.block: '*Ammunition (any)* · Rare'
magic-items.ammunition-plus-two.description: >-
  +2 to hit and to damage. A piece that hits loses its magic.

magic-items.amulet-of-health.name: Amulet of Health
magic-items.amulet-of-health.description: While worn, it raises a lower Constitution to 19.

magic-items.amulet-of-proof-against-detection-and-location.name: >- # Too long for one line.
  Amulet of Proof against Detection and Location
magic-items.amulet-of-proof-against-detection-and-location.description: >-
  Divination magic can't target you, and scrying sensors don't perceive you.

magic-items.amulet-of-the-planes.name: Amulet of the Planes
magic-items.amulet-of-the-planes.description: >-
  As an action, name a place you know on another plane and make a DC 15 Intelligence check. Success
  casts *plane shift*. Failure sends you and everything within 15 ft to a random spot on that plane
  (1–60 on d100) or to a random plane.
magic-items.amulet-of-the-planes.actions.travel.name: Travel the planes
magic-items.amulet-of-the-planes.actions.travel.steps.astray.name: Astray
magic-items.amulet-of-the-planes.actions.travel.results.arrived.name: You arrive
magic-items.amulet-of-the-planes.actions.travel.results.wrong-place.name: >-
  A random spot on that plane
magic-items.amulet-of-the-planes.actions.travel.results.wrong-plane.name: A random plane

magic-items.animated-shield.name: Animated Shield
magic-items.animated-shield.block: '*Armor (shield)* · Very rare · Needs attunement'
magic-items.animated-shield.description: >-
  A bonus action sets it hovering for 1 minute, protecting you while both hands stay free. It stops
  if you use another bonus action or are incapacitated.

magic-items.apparatus-of-the-crab.name: Apparatus of the Crab
magic-items.apparatus-of-the-crab.description: |-
  A 500-lb iron barrel whose hatch takes a DC 20 Investigation check to find. It is a Large sealed
  vehicle for two: AC 20, 200 hit points, immune to poison and psychic damage, walking and swimming
  30 ft. It holds 10 hours of air, shared, and takes 2d6 damage a minute below 900 ft. An action
  moves two levers.

  | Lever | Up | Down |
  |---|---|---|
  | 1 | Legs and tail out | In: speed 0 |
  | 2 | Front shutter open | Shut |
  | 3 | Side shutters open | Shut |
  | 4 | Claws out | In |
  | 5 | Each claw: +8 to hit, 2d6 bludgeoning | Each claw: +8 to hit, grapples (escape DC 15) |
  | 6 | Forward | Back |
  | 7 | Turn left | Turn right |
  | 8 | Lights: bright to 30 ft, dim to 60 ft | Off |
  | 9 | Sink 20 ft | Rise 20 ft |
  | 10 | Hatch open | Sealed |
magic-items.apparatus-of-the-crab.actions.claw.name: Claw
magic-items.apparatus-of-the-crab.actions.claw.params.targetAc.name: Target's AC
magic-items.apparatus-of-the-crab.actions.claw.results.hit.name: Hit
magic-items.apparatus-of-the-crab.actions.claw.results.miss.name: Miss
magic-items.apparatus-of-the-crab.actions.claw.results.rolled.name: Rolled

magic-items.armor-of-invulnerability.name: Armor of Invulnerability
magic-items.armor-of-invulnerability.block: '*Armor (plate)* · Legendary · Needs attunement'
magic-items.armor-of-invulnerability.description: >-
  You resist nonmagical damage. Once between dawns, an action makes you immune to it for 10 minutes
  or until the armor comes off.
magic-items.armor-of-invulnerability.state.invulnerable.name: Invulnerable
magic-items.armor-of-invulnerability.actions.invulnerable.name: Become invulnerable

magic-items.armor-of-resistance.name: '{base} of Resistance'
magic-items.armor-of-resistance.block: '*Armor (light, medium or heavy)* · Rare · Needs attunement'
magic-items.armor-of-resistance.description: You resist one type of damage, which the GM sets.
magic-items.armor-of-resistance.choices.damage-type.prompt: Damage type resisted
magic-items.armor-of-resistance.choices.damage-type.options.acid.name: Acid
magic-items.armor-of-resistance.choices.damage-type.options.cold.name: Cold
magic-items.armor-of-resistance.choices.damage-type.options.fire.name: Fire
magic-items.armor-of-resistance.choices.damage-type.options.force.name: Force
magic-items.armor-of-resistance.choices.damage-type.options.lightning.name: Lightning
magic-items.armor-of-resistance.choices.damage-type.options.necrotic.name: Necrotic
magic-items.armor-of-resistance.choices.damage-type.options.poison.name: Poison
magic-items.armor-of-resistance.choices.damage-type.options.psychic.name: Psychic
magic-items.armor-of-resistance.choices.damage-type.options.radiant.name: Radiant
magic-items.armor-of-resistance.choices.damage-type.options.thunder.name: Thunder

magic-items.armor-of-vulnerability.name: Armor of Vulnerability
magic-items.armor-of-vulnerability.block: '*Armor (plate)* · Rare · Needs attunement'
magic-items.armor-of-vulnerability.description: |-
  You resist one of bludgeoning, piercing and slashing damage.

  **Curse.** Once attuned you are vulnerable to the other two, even out of the armor, until *remove
  curse*.
magic-items.armor-of-vulnerability.choices.damage-type.prompt: Damage type resisted
magic-items.armor-of-vulnerability.choices.damage-type.options.bludgeoning.name: Bludgeoning
magic-items.armor-of-vulnerability.choices.damage-type.options.piercing.name: Piercing
magic-items.armor-of-vulnerability.choices.damage-type.options.slashing.name: Slashing

magic-items.armor-plus-one.name: '{base} +1'
magic-items.armor-plus-one.block: '*Armor (light, medium or heavy)* · Rare'
magic-items.armor-plus-one.description: +1 AC while worn.

magic-items.armor-plus-three.name: '{base} +3'
magic-items.armor-plus-three.block: '*Armor (light, medium or heavy)* · Legendary'
magic-items.armor-plus-three.description: +3 AC while worn.

magic-items.armor-plus-two.name: '{base} +2'
magic-items.armor-plus-two.block: '*Armor (light, medium or heavy)* · Very rare'
magic-items.armor-plus-two.description: +2 AC while worn.

magic-items.arrow-catching-shield.name: Arrow-Catching Shield
magic-items.arrow-catching-shield.block: '*Armor (shield)* · Rare · Needs attunement'
magic-items.arrow-catching-shield.description: >-
  A further +2 AC against ranged attacks. As a reaction, you draw to yourself a ranged attack aimed
  at someone within 5 ft.

magic-items.arrow-of-slaying.name: '{base} of Slaying'
magic-items.arrow-of-slaying.block: '*Ammunition (any)* · Very rare'
magic-items.arrow-of-slaying.description: >-
  It is made for one kind of creature. When it damages one, the target takes 6d10 more piercing
  damage, or half on a DC 17 Constitution save, and the magic is spent.
magic-items.arrow-of-slaying.state.slays.name: Slays
magic-items.arrow-of-slaying.state.slays.values.aberration.name: Aberration
magic-items.arrow-of-slaying.state.slays.values.beast.name: Beast
magic-items.arrow-of-slaying.state.slays.values.celestial.name: Celestial
magic-items.arrow-of-slaying.state.slays.values.construct.name: Construct
magic-items.arrow-of-slaying.state.slays.values.dragon.name: Dragon
magic-items.arrow-of-slaying.state.slays.values.elemental.name: Elemental
magic-items.arrow-of-slaying.state.slays.values.fey.name: Fey
magic-items.arrow-of-slaying.state.slays.values.fiend.name: Fiend
magic-items.arrow-of-slaying.state.slays.values.giant.name: Giant
magic-items.arrow-of-slaying.state.slays.values.humanoid.name: Humanoid
magic-items.arrow-of-slaying.state.slays.values.monstrosity.name: Monstrosity
magic-items.arrow-of-slaying.state.slays.values.ooze.name: Ooze
magic-items.arrow-of-slaying.state.slays.values.plant.name: Plant
magic-items.arrow-of-slaying.state.slays.values.undead.name: Undead

magic-items.bag-of-beans.name: Bag of Beans
magic-items.bag-of-beans.description: |-
  It is found with 3d4 beans, one charge each. Dumped out, they explode in a 10-ft radius for 5d4
  fire damage, or half on a DC 15 Dexterity save. A bean planted and watered sprouts in 1 minute.

  | d100 | What grows |
  |---|---|
  | 1 | 5d4 toadstools. Eating one gives, at even odds, 5d6 temporary hit points for 1 hour, or a DC 15 Constitution save against 5d6 poison damage and an hour poisoned |
  | 2–10 | A 30-ft geyser of some drink or oil, for 1d12 rounds |
  | 11–20 | A treant, evil and hostile half the time |
  | 21–30 | A statue of you that slanders and tracks you for 24 hours |
  | 31–40 | A blue campfire, for 24 hours |
  | 41–50 | 1d6 + 6 shriekers |
  | 51–60 | 1d4 + 8 pink toads; touched, each is a Large or smaller monster for 1 minute |
  | 61–70 | A hungry bulette |
  | 71–80 | For 1 hour, a tree with 1d10 + 20 fruit: 1d8 are potions for 30 days, and one is poison |
  | 81–90 | 1d4 + 3 eggs. Eating one: a DC 20 Constitution save raises your lowest score by 1, and failure deals 10d6 force damage |
  | 91–99 | A 60-ft pyramid, a mummy lord's lair |
  | 100 | A giant beanstalk to wherever the GM likes |
magic-items.bag-of-beans.actions.plant.name: Plant a bean
magic-items.bag-of-beans.actions.plant.steps.table.name: What grows
magic-items.bag-of-beans.actions.plant.results.toadstools.name: >-
  5d4 toadstools. Eating one gives, at even odds, 5d6 temporary hit points for 1 hour, or a DC 15
  Constitution save against 5d6 poison damage and an hour poisoned
magic-items.bag-of-beans.actions.plant.results.geyser.name: >-
  A 30-ft geyser of some drink or oil, for 1d12 rounds
magic-items.bag-of-beans.actions.plant.results.treant.name: A treant, evil and hostile half the time
magic-items.bag-of-beans.actions.plant.results.statue.name: >-
  A statue of you that slanders and tracks you for 24 hours
magic-items.bag-of-beans.actions.plant.results.campfire.name: A blue campfire, for 24 hours
magic-items.bag-of-beans.actions.plant.results.shriekers.name: 1d6 + 6 shriekers
magic-items.bag-of-beans.actions.plant.results.toads.name: >-
  1d4 + 8 pink toads; touched, each is a Large or smaller monster for 1 minute
magic-items.bag-of-beans.actions.plant.results.bulette.name: A hungry bulette
magic-items.bag-of-beans.actions.plant.results.tree.name: >-
  For 1 hour, a tree with 1d10 + 20 fruit: 1d8 are potions for 30 days, and one is poison
magic-items.bag-of-beans.actions.plant.results.eggs.name: >-
  1d4 + 3 eggs. Eating one: a DC 20 Constitution save raises your lowest score by 1, and failure
  deals 10d6 force damage
magic-items.bag-of-beans.actions.plant.results.pyramid.name: A 60-ft pyramid, a mummy lord's lair
magic-items.bag-of-beans.actions.plant.results.beanstalk.name: >-
  A giant beanstalk to wherever the GM likes
magic-items.bag-of-beans.actions.dump.name: Dump the beans

magic-items.bag-of-devouring.name: Bag of Devouring
magic-items.bag-of-devouring.description: >-
  It looks like a bag of holding, but is a mouth, and eats anything organic put inside. Reaching in
  pulls you in half the time, and starting a turn inside destroys you. Escape is an action and a DC
  15 Strength check; a rescue is DC 20. It holds 1 cubic foot of objects, and once a day spits them
  onto another plane. Turning it inside out shuts it, and piercing destroys it.

magic-items.bag-of-holding.name: Bag of Holding
magic-items.bag-of-holding.description: >-
  Holds 500 lb or 64 cubic feet, yet always weighs 15 lb. Taking something out is an action. It has
  10 minutes of air, shared. Overloading or piercing it scatters the contents across the Astral
  Plane. Putting it inside another such space destroys both and pulls everything within 10 ft to the
  Astral Plane. Mark what is inside as stowed.

magic-items.bag-of-tricks.name: Bag of Tricks
magic-items.bag-of-tricks.description: |-
  Three times between dawns, an action throws a ball of fur up to 20 ft, where it becomes a friendly
  beast until dawn. It acts on your turn, and a bonus action gives it orders. Roll a d8 for the
  bag's color.

  | d8 | Gray | Rust | Tan |
  |---|---|---|---|
  | 1 | Weasel | Rat | Jackal |
  | 2 | Giant rat | Owl | Ape |
  | 3 | Badger | Mastiff | Baboon |
  | 4 | Boar | Goat | Axe beak |
  | 5 | Panther | Giant goat | Black bear |
  | 6 | Giant badger | Giant boar | Giant weasel |
  | 7 | Dire wolf | Lion | Giant hyena |
  | 8 | Giant elk | Brown bear | Tiger |
magic-items.bag-of-tricks.actions.pull.name: Pull out a beast
magic-items.bag-of-tricks.actions.pull.steps.table.name: Beast
magic-items.bag-of-tricks.actions.pull.params.color.name: Color of the bag
magic-items.bag-of-tricks.actions.pull.params.color.values.gray.name: Gray
magic-items.bag-of-tricks.actions.pull.params.color.values.rust.name: Rust
magic-items.bag-of-tricks.actions.pull.params.color.values.tan.name: Tan
magic-items.bag-of-tricks.actions.pull.results.weasel.name: Weasel
magic-items.bag-of-tricks.actions.pull.results.giant-rat.name: Giant rat
magic-items.bag-of-tricks.actions.pull.results.badger.name: Badger
magic-items.bag-of-tricks.actions.pull.results.boar.name: Boar
magic-items.bag-of-tricks.actions.pull.results.panther.name: Panther
magic-items.bag-of-tricks.actions.pull.results.giant-badger.name: Giant badger
magic-items.bag-of-tricks.actions.pull.results.dire-wolf.name: Dire wolf
magic-items.bag-of-tricks.actions.pull.results.giant-elk.name: Giant elk
magic-items.bag-of-tricks.actions.pull.results.rat.name: Rat
magic-items.bag-of-tricks.actions.pull.results.owl.name: Owl
magic-items.bag-of-tricks.actions.pull.results.mastiff.name: Mastiff
magic-items.bag-of-tricks.actions.pull.results.goat.name: Goat
magic-items.bag-of-tricks.actions.pull.results.giant-goat.name: Giant goat
magic-items.bag-of-tricks.actions.pull.results.giant-boar.name: Giant boar
magic-items.bag-of-tricks.actions.pull.results.lion.name: Lion
magic-items.bag-of-tricks.actions.pull.results.brown-bear.name: Brown bear
magic-items.bag-of-tricks.actions.pull.results.jackal.name: Jackal
magic-items.bag-of-tricks.actions.pull.results.ape.name: Ape
magic-items.bag-of-tricks.actions.pull.results.baboon.name: Baboon
magic-items.bag-of-tricks.actions.pull.results.axe-beak.name: Axe beak
magic-items.bag-of-tricks.actions.pull.results.black-bear.name: Black bear
magic-items.bag-of-tricks.actions.pull.results.giant-weasel.name: Giant weasel
magic-items.bag-of-tricks.actions.pull.results.giant-hyena.name: Giant hyena
magic-items.bag-of-tricks.actions.pull.results.tiger.name: Tiger

magic-items.bead-of-force.name: Bead of Force
magic-items.bead-of-force.description: >-
  An action throws it up to 60 ft. Creatures within 10 ft make a DC 15 Dexterity save or take 5d4
  force damage and are shut in a sphere for 1 minute; the rest are pushed clear. Only air gets
  through. The sphere weighs 1 lb, and a prisoner can roll it at half speed.
magic-items.bead-of-force.actions.throw.name: Throw

magic-items.belt-of-cloud-giant-strength.name: Belt of Cloud Giant Strength
magic-items.belt-of-cloud-giant-strength.description: While worn, it raises a lower Strength to 27.

magic-items.belt-of-dwarvenkind.name: Belt of Dwarvenkind
magic-items.belt-of-dwarvenkind.description: >-
  +2 Constitution, up to 20, and advantage on Persuasion with dwarves. Each dawn gives even odds of
  a fuller beard. If you aren't a dwarf, you also gain darkvision to 60 ft, Dwarvish, resistance to
  poison damage and advantage on saves against poison.

magic-items.belt-of-fire-giant-strength.name: Belt of Fire Giant Strength
magic-items.belt-of-fire-giant-strength.description: While worn, it raises a lower Strength to 25.

magic-items.belt-of-frost-giant-strength.name: Belt of Frost Giant Strength
magic-items.belt-of-frost-giant-strength.description: While worn, it raises a lower Strength to 23.

magic-items.belt-of-hill-giant-strength.name: Belt of Hill Giant Strength
magic-items.belt-of-hill-giant-strength.description: While worn, it raises a lower Strength to 21.

magic-items.belt-of-stone-giant-strength.name: Belt of Stone Giant Strength
magic-items.belt-of-stone-giant-strength.description: While worn, it raises a lower Strength to 23.

magic-items.belt-of-storm-giant-strength.name: Belt of Storm Giant Strength
magic-items.belt-of-storm-giant-strength.description: While worn, it raises a lower Strength to 29.

magic-items.berserker-axe.name: Berserker {base}
magic-items.berserker-axe.block: '*Weapon (any axe)* · Rare · Needs attunement'
magic-items.berserker-axe.description: |-
  +1 to hit and to damage, and +1 maximum hit point per level while attuned.

  **Curse.** You won't part with it, and attack with other weapons at disadvantage while you can see
  or hear a foe within 60 ft. When a hostile creature damages you, make a DC 15 Wisdom save or go
  berserk: each turn you attack the nearest creature with the axe, until you start a turn with none
  seen or heard within 60 ft.
magic-items.berserker-axe.followUps.berserk.name: Resist going berserk

magic-items.boots-of-elvenkind.name: Boots of Elvenkind
magic-items.boots-of-elvenkind.description: >-
  Your steps are silent, which gives advantage on Stealth checks to move quietly.

magic-items.boots-of-levitation.name: Boots of Levitation
magic-items.boots-of-levitation.description: As an action, cast *levitate* on yourself at will.
magic-items.boots-of-levitation.actions.levitate.name: Levitate

magic-items.boots-of-speed.name: Boots of Speed
magic-items.boots-of-speed.description: >-
  A bonus action starts or stops them. They double your walking speed, and opportunity attacks on
  you have disadvantage. They run for 10 minutes, one charge each, between long rests.
magic-items.boots-of-speed.actions.run.name: Run for a minute

magic-items.boots-of-striding-and-springing.name: Boots of Striding and Springing
magic-items.boots-of-striding-and-springing.description: >-
  Your walking speed is at least 30 ft, and neither load nor heavy armor slows you. You jump three
  times as far, within your remaining movement.

magic-items.boots-of-the-winterlands.name: Boots of the Winterlands
magic-items.boots-of-the-winterlands.description: >-
  You resist cold damage, and ice and snow don't slow you. You are comfortable down to −50 °F, or
  −100 °F in heavy clothes.

magic-items.bowl-of-commanding-water-elementals.name: Bowl of Commanding Water Elementals
magic-items.bowl-of-commanding-water-elementals.description: >-
  Once between dawns, while it is filled with water, an action summons a water elemental as *conjure
  elemental* does.
magic-items.bowl-of-commanding-water-elementals.actions.summon.name: Summon the elemental

magic-items.bracers-of-archery.name: Bracers of Archery
magic-items.bracers-of-archery.description: >-
  You are proficient with the longbow and shortbow, and deal +2 damage with them.

magic-items.bracers-of-defense.name: Bracers of Defense
magic-items.bracers-of-defense.description: +2 AC while you have neither armor nor a shield.

magic-items.brazier-of-commanding-fire-elementals.name: Brazier of Commanding Fire Elementals
magic-items.brazier-of-commanding-fire-elementals.description: >-
  Once between dawns, while it is alight, an action summons a fire elemental as *conjure elemental*
  does.
magic-items.brazier-of-commanding-fire-elementals.actions.summon.name: Summon the elemental

magic-items.brooch-of-shielding.name: Brooch of Shielding
magic-items.brooch-of-shielding.description: >-
  You resist force damage, and *magic missile* can't hurt you.

magic-items.broom-of-flying.name: Broom of Flying
magic-items.broom-of-flying.description: >-
  Ridden, it flies 50 ft with up to 200 lb, or 30 ft with up to 400 lb. You can send it to a place
  you know within 1 mile, and call it back from as far. Equip it while riding.

magic-items.candle-of-invocation.name: Candle of Invocation
magic-items.candle-of-invocation.description: >-
  It has a god's alignment, and burns for 4 hours in all, one charge each, with dim light to 30 ft.
  In the light, creatures of that alignment have advantage on attacks, checks and saves, and its
  clerics and druids cast prepared 1st-level spells without slots. Or its first lighting casts
  *gate* and destroys it.
magic-items.candle-of-invocation.options.free.name: 'Candle of Invocation: no slot'
magic-items.candle-of-invocation.actions.light.name: Burn for an hour
magic-items.candle-of-invocation.actions.light.steps.faith.prompt: >-
  Do you share the candle's alignment?
magic-items.candle-of-invocation.actions.light.options.same.name: 'Yes'
magic-items.candle-of-invocation.actions.light.options.other.name: 'No'
magic-items.candle-of-invocation.actions.gate.name: Gate (4 charges)

magic-items.cape-of-the-mountebank.name: Cape of the Mountebank
magic-items.cape-of-the-mountebank.description: >-
  Once between dawns, an action casts *dimension door*. Smoke lightly obscures both ends until your
  next turn is over.
magic-items.cape-of-the-mountebank.actions.dimension-door.name: Dimension Door

magic-items.carpet-of-flying-3x5.name: Carpet of Flying (3 × 5 ft)
magic-items.carpet-of-flying-3x5.description: >-
  An action sets it flying, and it follows your spoken orders within 30 ft. It flies 80 ft with up
  to 200 lb, or half as fast with up to 400 lb. Equip it while riding.

magic-items.carpet-of-flying-4x6.name: Carpet of Flying (4 × 6 ft)
magic-items.carpet-of-flying-4x6.description: >-
  An action sets it flying, and it follows your spoken orders within 30 ft. It flies 60 ft with up
  to 400 lb, or half as fast with up to 800 lb. Equip it while riding.

magic-items.carpet-of-flying-5x7.name: Carpet of Flying (5 × 7 ft)
magic-items.carpet-of-flying-5x7.description: >-
  An action sets it flying, and it follows your spoken orders within 30 ft. It flies 40 ft with up
  to 600 lb, or half as fast with up to 1,200 lb. Equip it while riding.

magic-items.carpet-of-flying-6x9.name: Carpet of Flying (6 × 9 ft)
magic-items.carpet-of-flying-6x9.description: >-
  An action sets it flying, and it follows your spoken orders within 30 ft. It flies 30 ft with up
  to 800 lb, or half as fast with up to 1,600 lb. Equip it while riding.

magic-items.censer-of-controlling-air-elementals.name: Censer of Controlling Air Elementals
magic-items.censer-of-controlling-air-elementals.description: >-
  Once between dawns, while it is burning incense, an action summons an air elemental as *conjure
  elemental* does.
magic-items.censer-of-controlling-air-elementals.actions.summon.name: Summon the elemental

magic-items.chime-of-opening.name: Chime of Opening
magic-items.chime-of-opening.description: >-
  An action strikes it and opens one lock or latch within 120 ft that the sound can reach, or else
  the door or lid itself. It cracks after 10 uses.
magic-items.chime-of-opening.actions.strike.name: Strike

magic-items.circlet-of-blasting.name: Circlet of Blasting
magic-items.circlet-of-blasting.description: >-
  Once between dawns, an action casts *scorching ray* at +5 to hit.
magic-items.circlet-of-blasting.actions.scorching-ray.name: Scorching Ray

magic-items.cloak-of-arachnida.name: Cloak of Arachnida
magic-items.cloak-of-arachnida.description: >-
  You resist poison damage, and climb walls and ceilings at your walking speed with hands free. Webs
  can't hold you, and are only difficult terrain. Once between dawns, an action casts *web* (DC 13)
  over twice its area.
magic-items.cloak-of-arachnida.actions.web.name: Web

magic-items.cloak-of-displacement.name: Cloak of Displacement
magic-items.cloak-of-displacement.description: >-
  Attacks on you have disadvantage. Taking damage stops this until your next turn starts, and it
  fails while you are incapacitated, restrained or unable to move.
magic-items.cloak-of-displacement.state.displaced.name: Displaced
magic-items.cloak-of-displacement.actions.resume.name: 'Start of turn: displace again'

magic-items.cloak-of-elvenkind.name: Cloak of Elvenkind
magic-items.cloak-of-elvenkind.description: >-
  With the hood up, you have advantage on Stealth checks to hide, and Perception checks to see you
  have disadvantage. Moving the hood is an action.

magic-items.cloak-of-protection.name: Cloak of Protection
magic-items.cloak-of-protection.description: +1 to AC and saves.

magic-items.cloak-of-the-bat.name: Cloak of the Bat
magic-items.cloak-of-the-bat.description: >-
  You have advantage on Stealth. In dim light or darkness you fly 40 ft while both hands grip it,
  and once between dawns an action casts *polymorph* to make you a bat with your own mental scores.
magic-items.cloak-of-the-bat.actions.fly.name: Fly in the dark
magic-items.cloak-of-the-bat.actions.polymorph.name: Become a bat

magic-items.cloak-of-the-manta-ray.name: Cloak of the Manta Ray
magic-items.cloak-of-the-manta-ray.description: >-
  With the hood up, you breathe water and swim 60 ft. Moving the hood is an action.

magic-items.crystal-ball.name: Crystal Ball
magic-items.crystal-ball.description: Touching it, you cast *scrying* (DC 17) at will.
magic-items.crystal-ball.actions.scrying.name: Scrying

magic-items.crystal-ball-of-mind-reading.name: Crystal Ball of Mind Reading
magic-items.crystal-ball-of-mind-reading.description: >-
  Touching it, you cast *scrying* (DC 17) at will. While scrying, an action casts *detect thoughts*
  (DC 17) within 30 ft of the sensor. It needs no concentration, and ends with the scrying.
magic-items.crystal-ball-of-mind-reading.actions.scrying.name: Scrying
magic-items.crystal-ball-of-mind-reading.actions.detect-thoughts.name: Detect Thoughts

magic-items.crystal-ball-of-telepathy.name: Crystal Ball of Telepathy
magic-items.crystal-ball-of-telepathy.description: >-
  Touching it, you cast *scrying* (DC 17) at will. While scrying, you speak mind to mind with
  creatures seen within 30 ft of the sensor. Once between dawns, an action casts *suggestion* (DC
  17) on one. It needs no concentration, and ends with the scrying.
magic-items.crystal-ball-of-telepathy.actions.scrying.name: Scrying
magic-items.crystal-ball-of-telepathy.actions.suggestion.name: Suggestion
magic-items.crystal-ball-of-telepathy.state.usedToday.values.suggestion.name: Suggestion

magic-items.crystal-ball-of-true-seeing.name: Crystal Ball of True Seeing
magic-items.crystal-ball-of-true-seeing.description: >-
  Touching it, you cast *scrying* (DC 17) at will. You have truesight to 120 ft from the sensor.
magic-items.crystal-ball-of-true-seeing.actions.scrying.name: Scrying

magic-items.cube-of-force.name: Cube of Force
magic-items.cube-of-force.description: |-
  36 charges, of which 1d20 return at dawn. An action presses a face and raises a 15-ft cube of
  force that moves with you for 1 minute. The sixth face drops it.

  | Face and charges | Keeps out |
  |---|---|
  | 1 | Gas, wind and fog |
  | 2 | Nonliving matter |
  | 3 | Living matter |
  | 4 | Spell effects |
  | 5 | Everything |

  It loses charges to *wall of fire* (1d4), *passwall* (1d6), a horn of blasting (1d10),
  *disintegrate* (1d12) and *prismatic spray* (1d20).
magic-items.cube-of-force.actions.press.name: Press a face
magic-items.cube-of-force.actions.press.steps.face.prompt: Keep out what?
magic-items.cube-of-force.actions.press.options.gas-wind-and-fog.name: Gas, wind and fog (1 charge)
magic-items.cube-of-force.actions.press.options.nonliving-matter.name: Nonliving matter (2 charges)
magic-items.cube-of-force.actions.press.options.living-matter.name: Living matter (3 charges)
magic-items.cube-of-force.actions.press.options.spell-effects.name: Spell effects (4 charges)
magic-items.cube-of-force.actions.press.options.everything.name: Everything (5 charges)

magic-items.cubic-gate.name: Cubic Gate
magic-items.cubic-gate.description: >-
  3 charges, of which 1d3 return at dawn. Each side is keyed to a plane, one of them the Material.
  An action and a charge cast *gate* or *plane shift* (DC 17) to that plane.
magic-items.cubic-gate.actions.gate.name: Gate
magic-items.cubic-gate.actions.plane-shift.name: Plane Shift

magic-items.dagger-of-venom.name: Dagger of Venom
magic-items.dagger-of-venom.block: '*Weapon (dagger)* · Rare'
magic-items.dagger-of-venom.description: >-
  +1 to hit and to damage. Once between dawns, an action coats it in poison for 1 minute. The next
  creature hit makes a DC 15 Constitution save or takes 2d10 poison damage and is poisoned for 1
  minute.
magic-items.dagger-of-venom.state.coated.name: Coated
magic-items.dagger-of-venom.state.poisonUsed.name: Poison used
magic-items.dagger-of-venom.options.venom.name: Venom
magic-items.dagger-of-venom.actions.coat.name: Coat the blade

magic-items.dancing-sword.name: Dancing {base}
magic-items.dancing-sword.block: '*Weapon (any sword)* · Very rare · Needs attunement'
magic-items.dancing-sword.description: >-
  A bonus action tosses it up to fly 30 ft and attack with your own attack and damage rolls. Each
  later bonus action moves it 30 ft and attacks again. It returns after the fourth attack, and drops
  if it is ever over 30 ft from you.

magic-items.decanter-of-endless-water.name: Decanter of Endless Water
magic-items.decanter-of-endless-water.description: >-
  An action pours out 1, 5 or 30 gallons of fresh or salt water. The last is a 30-ft geyser, aimed
  as a bonus action: a creature makes a DC 13 Strength save or takes 1d4 bludgeoning damage and
  falls prone. A loose object of up to 200 lb is toppled or pushed 15 ft.
magic-items.decanter-of-endless-water.actions.geyser.name: Geyser

magic-items.deck-of-illusions.name: Deck of Illusions
magic-items.deck-of-illusions.description: >-
  34 cards, one charge each; 1d20 − 1 are usually missing. An action throws a random card up to 30
  ft, raising a lifelike, harmless illusion of a creature until the card is moved or it is
  dispelled. From within 120 ft, an action moves it within 30 ft of the card. Touch, or an action
  and a DC 15 Investigation check, exposes it. Each card works once, so reroll a repeat.
magic-items.deck-of-illusions.actions.draw.name: Throw a card
magic-items.deck-of-illusions.actions.draw.steps.card.name: Card
magic-items.deck-of-illusions.actions.draw.results.red-dragon.name: Red dragon
magic-items.deck-of-illusions.actions.draw.results.knight-and-four-guards.name: >-
  Knight and four guards
magic-items.deck-of-illusions.actions.draw.results.succubus-or-incubus.name: Succubus or incubus
magic-items.deck-of-illusions.actions.draw.results.druid.name: Druid
magic-items.deck-of-illusions.actions.draw.results.cloud-giant.name: Cloud giant
magic-items.deck-of-illusions.actions.draw.results.ettin.name: Ettin
magic-items.deck-of-illusions.actions.draw.results.bugbear.name: Bugbear
magic-items.deck-of-illusions.actions.draw.results.goblin.name: Goblin
magic-items.deck-of-illusions.actions.draw.results.beholder.name: Beholder
magic-items.deck-of-illusions.actions.draw.results.archmage-and-apprentice.name: >-
  Archmage and apprentice
magic-items.deck-of-illusions.actions.draw.results.night-hag.name: Night hag
magic-items.deck-of-illusions.actions.draw.results.assassin.name: Assassin
magic-items.deck-of-illusions.actions.draw.results.fire-giant.name: Fire giant
magic-items.deck-of-illusions.actions.draw.results.ogre-mage.name: Ogre mage
magic-items.deck-of-illusions.actions.draw.results.gnoll.name: Gnoll
magic-items.deck-of-illusions.actions.draw.results.kobold.name: Kobold
magic-items.deck-of-illusions.actions.draw.results.lich.name: Lich
magic-items.deck-of-illusions.actions.draw.results.priest-and-two-acolytes.name: >-
  Priest and two acolytes
magic-items.deck-of-illusions.actions.draw.results.medusa.name: Medusa
magic-items.deck-of-illusions.actions.draw.results.veteran.name: Veteran
magic-items.deck-of-illusions.actions.draw.results.frost-giant.name: Frost giant
magic-items.deck-of-illusions.actions.draw.results.troll.name: Troll
magic-items.deck-of-illusions.actions.draw.results.hobgoblin.name: Hobgoblin
magic-items.deck-of-illusions.actions.draw.results.iron-golem.name: Iron golem
magic-items.deck-of-illusions.actions.draw.results.bandit-captain-and-three-bandits.name: >-
  Bandit captain and three bandits
magic-items.deck-of-illusions.actions.draw.results.erinyes.name: Erinyes
magic-items.deck-of-illusions.actions.draw.results.berserker.name: Berserker
magic-items.deck-of-illusions.actions.draw.results.hill-giant.name: Hill giant
magic-items.deck-of-illusions.actions.draw.results.ogre.name: Ogre
magic-items.deck-of-illusions.actions.draw.results.orc.name: Orc
magic-items.deck-of-illusions.actions.draw.results.yourself.name: Yourself

magic-items.deck-of-many-things.name: Deck of Many Things
magic-items.deck-of-many-things.description: |-
  Say how many cards you will draw, then draw each within an hour of the last. Each acts at once and
  returns to the deck, except the Fool and the Jester. Three decks in four have only the first 13
  cards.

  | Roll | Card | Effect |
  |---|---|---|
  | 1 | Euryale | −2 to saves until a god or The Fates lifts it |
  | 2 | Flames | A powerful devil becomes your enemy |
  | 3 | Jester | Gain 10,000 XP, or draw two more cards |
  | 4 | Key | A rare or better magic weapon that you can use |
  | 5 | Knight | A loyal 4th-level fighter serves you |
  | 6 | Moon | Cast *wish* 1d3 times |
  | 7 | Rogue | Someone unknown becomes your enemy |
  | 8 | Ruin | Lose all wealth but magic items |
  | 9 | Skull | Fight an avatar of death alone; those it kills stay dead |
  | 10 | Star | +2 to one ability score, up to 24 |
  | 11 | Sun | Gain 50,000 XP and a wondrous item |
  | 12 | Throne | Persuasion with double proficiency, and a keep full of monsters |
  | 13 | The Void | Your soul is trapped far away and your body incapacitated; draw no more |
  | 14 | Balance | Your alignment flips on both axes |
  | 15 | Comet | Win your next fight alone to gain a level |
  | 16 | Donjon | You are entombed out of the world, without your gear; draw no more |
  | 17 | The Fates | Undo one event, whenever you like |
  | 18 | Fool | Lose 10,000 XP, but no level, and draw again |
  | 19 | Gem | 50,000 gp in gems or jewelry |
  | 20 | Idiot | Lose 1d4 + 1 Intelligence; you may draw one more card |
  | 21 | Talons | Every magic item you carry is destroyed |
  | 22 | Vizier | Within a year, one question is answered truly |
magic-items.deck-of-many-things.actions.draw.name: Draw a card
magic-items.deck-of-many-things.actions.draw.params.full.name: Deck of 22
magic-items.deck-of-many-things.actions.draw.steps.card.name: Card
magic-items.deck-of-many-things.actions.draw.steps.idiot.name: Intelligence lost
magic-items.deck-of-many-things.actions.draw.description: >-
  Applies Euryale, the experience from the Sun, and the Idiot. The other cards are for the table to
  settle.
magic-items.deck-of-many-things.actions.draw.results.euryale.name: >-
  Euryale: −2 to saves until a god or The Fates lifts it
magic-items.deck-of-many-things.actions.draw.results.flames.name: >-
  Flames: A powerful devil becomes your enemy
magic-items.deck-of-many-things.actions.draw.results.jester.name: >-
  Jester: Gain 10,000 XP, or draw two more cards
magic-items.deck-of-many-things.actions.draw.results.key.name: >-
  Key: A rare or better magic weapon that you can use
magic-items.deck-of-many-things.actions.draw.results.knight.name: >-
  Knight: A loyal 4th-level fighter serves you
magic-items.deck-of-many-things.actions.draw.results.moon.name: 'Moon: Cast wish 1d3 times'
magic-items.deck-of-many-things.actions.draw.results.rogue.name: >-
  Rogue: Someone unknown becomes your enemy
magic-items.deck-of-many-things.actions.draw.results.ruin.name: >-
  Ruin: Lose all wealth but magic items
magic-items.deck-of-many-things.actions.draw.results.skull.name: >-
  Skull: Fight an avatar of death alone; those it kills stay dead
magic-items.deck-of-many-things.actions.draw.results.star.name: >-
  Star: +2 to one ability score, up to 24
magic-items.deck-of-many-things.actions.draw.results.sun.name: >-
  Sun: Gain 50,000 XP and a wondrous item
magic-items.deck-of-many-things.actions.draw.results.throne.name: >-
  Throne: Persuasion with double proficiency, and a keep full of monsters
magic-items.deck-of-many-things.actions.draw.results.the-void.name: >-
  The Void: Your soul is trapped far away and your body incapacitated; draw no more
magic-items.deck-of-many-things.actions.draw.results.balance.name: >-
  Balance: Your alignment flips on both axes
magic-items.deck-of-many-things.actions.draw.results.comet.name: >-
  Comet: Win your next fight alone to gain a level
magic-items.deck-of-many-things.actions.draw.results.donjon.name: >-
  Donjon: You are entombed out of the world, without your gear; draw no more
magic-items.deck-of-many-things.actions.draw.results.the-fates.name: >-
  The Fates: Undo one event, whenever you like
magic-items.deck-of-many-things.actions.draw.results.fool.name: >-
  Fool: Lose 10,000 XP, but no level, and draw again
magic-items.deck-of-many-things.actions.draw.results.gem.name: 'Gem: 50,000 gp in gems or jewelry'
magic-items.deck-of-many-things.actions.draw.results.idiot.name: >-
  Idiot: Lose 1d4 + 1 Intelligence; you may draw one more card
magic-items.deck-of-many-things.actions.draw.results.talons.name: >-
  Talons: Every magic item you carry is destroyed
magic-items.deck-of-many-things.actions.draw.results.vizier.name: >-
  Vizier: Within a year, one question is answered truly

magic-items.defender.name: Defender {base}
magic-items.defender.block: '*Weapon (any sword)* · Legendary · Needs attunement'
magic-items.defender.description: >-
  +3 to hit and to damage. With your first attack of a turn, you may move any of that bonus to your
  AC until your next turn starts.
magic-items.defender.state.defense.name: Bonus moved to AC

magic-items.demon-armor.name: Demon Armor
magic-items.demon-armor.block: '*Armor (plate)* · Very rare · Needs attunement'
magic-items.demon-armor.description: |-
  +1 AC, and you speak Abyssal. Its claws make your unarmed strikes +1 magic weapons that deal 1d8
  slashing damage.

  **Curse.** It won't come off without *remove curse*. You have disadvantage on attacks against
  demons and on saves against their spells and abilities.
magic-items.demon-armor.actions.claws.name: Claws
magic-items.demon-armor.actions.claws.params.targetAc.name: Target's AC
magic-items.demon-armor.actions.claws.results.hit.name: Hit
magic-items.demon-armor.actions.claws.results.miss.name: Miss
magic-items.demon-armor.actions.claws.results.rolled.name: Rolled

magic-items.dimensional-shackles.name: Dimensional Shackles
magic-items.dimensional-shackles.description: >-
  An action locks them on an incapacitated Small to Large creature. They are manacles that also bar
  teleporting and planar travel, though not portals. You, and those you name, remove them as an
  action. Every 30 days the prisoner may try a DC 30 Athletics check to break them.

magic-items.dragon-scale-mail.name: Dragon Scale Mail
magic-items.dragon-scale-mail.block: '*Armor (scale mail)* · Very rare · Needs attunement'
magic-items.dragon-scale-mail.description: |-
  +1 AC, and advantage on saves against dragons' breath and Frightful Presence. You resist one type
  of damage: acid (black or copper scales), cold (silver, white), fire (brass, gold, red), lightning
  (blue, bronze) or poison (green).

  Once between dawns, an action gives the distance and direction to the nearest dragon of that color
  within 30 miles.
magic-items.dragon-scale-mail.choices.damage-type.prompt: Damage type resisted
magic-items.dragon-scale-mail.choices.damage-type.options.acid.name: Acid
magic-items.dragon-scale-mail.choices.damage-type.options.cold.name: Cold
magic-items.dragon-scale-mail.choices.damage-type.options.fire.name: Fire
magic-items.dragon-scale-mail.choices.damage-type.options.lightning.name: Lightning
magic-items.dragon-scale-mail.choices.damage-type.options.poison.name: Poison
magic-items.dragon-scale-mail.actions.sense.name: Sense a dragon

magic-items.dragon-slayer.name: Dragon Slayer {base}
magic-items.dragon-slayer.block: '*Weapon (any sword)* · Rare'
magic-items.dragon-slayer.description: >-
  +1 to hit and to damage. A hit on any creature of the dragon type deals 3d6 more damage.

magic-items.dust-of-disappearance.name: Dust of Disappearance
magic-items.dust-of-disappearance.description: >-
  One use. An action turns you and everything within 10 ft invisible for 2d4 minutes. A creature
  that attacks or casts a spell reappears.
magic-items.dust-of-disappearance.actions.throw.name: Throw
magic-items.dust-of-disappearance.actions.throw.steps.minutes.name: Minutes

magic-items.dust-of-dryness.name: Dust of Dryness
magic-items.dust-of-dryness.description: >-
  It is found with 1d6 + 4 pinches, one charge each. An action and a pinch shrink a 15-ft cube of
  water into a pellet, which gives it back when smashed. A watery elemental takes 10d6 necrotic
  damage, or half on a DC 13 Constitution save.
magic-items.dust-of-dryness.actions.dry.name: Dry up water
magic-items.dust-of-dryness.actions.wither.name: Dust an elemental

magic-items.dust-of-sneezing-and-choking.name: Dust of Sneezing and Choking
magic-items.dust-of-sneezing-and-choking.description: >-
  One use. Even *identify* takes it for dust of disappearance. You and all who breathe within 30 ft
  make a DC 15 Constitution save or are incapacitated and suffocating. A conscious victim saves
  again as each turn ends; *lesser restoration* also cures it.
magic-items.dust-of-sneezing-and-choking.actions.throw.name: Throw

magic-items.dwarven-plate.name: Dwarven Plate
magic-items.dwarven-plate.block: '*Armor (plate)* · Very rare'
magic-items.dwarven-plate.description: >-
  +2 AC. When something forces you along the ground, a reaction cuts the distance by up to 10 ft.

magic-items.dwarven-thrower.name: Dwarven Thrower
magic-items.dwarven-thrower.block: '*Weapon (warhammer)* · Very rare · Needs attunement by a dwarf'
magic-items.dwarven-thrower.description: >-
  +3 to hit and to damage. It can be thrown (20/60 ft) and flies straight back. A thrown hit deals
  1d8 more damage, or 2d8 to a giant.

magic-items.efficient-quiver.name: Efficient Quiver
magic-items.efficient-quiver.description: >-
  Holds 60 arrows or bolts, 18 javelins, and 6 long things such as bows, staffs or spears, yet
  weighs 2 lb. You draw from it as from any quiver. Mark what is inside as in the quiver.

magic-items.efreeti-bottle.name: Efreeti Bottle
magic-items.efreeti-bottle.description: |-
  An action unstops it, and an efreeti appears within 30 ft as your turn ends. The first opening
  decides what it does.

  | d100 | The efreeti |
  |---|---|
  | 1–10 | It attacks for 5 rounds, then leaves for good |
  | 11–90 | It serves for 1 hour, three times at least 24 hours apart, and escapes on the fourth |
  | 91–100 | It grants three wishes within the hour, then leaves for good |
magic-items.efreeti-bottle.actions.open.name: Open
magic-items.efreeti-bottle.actions.open.steps.table.name: Its mood
magic-items.efreeti-bottle.actions.open.results.attacks.name: >-
  It attacks for 5 rounds, then leaves for good
magic-items.efreeti-bottle.actions.open.results.serves.name: >-
  It serves for 1 hour, three times at least 24 hours apart, and escapes on the fourth
magic-items.efreeti-bottle.actions.open.results.wishes.name: >-
  It grants three wishes within the hour, then leaves for good

magic-items.elemental-gem-blue-sapphire.name: Elemental Gem (blue sapphire)
magic-items.elemental-gem-blue-sapphire.description: >-
  An action breaks it and summons an air elemental as *conjure elemental* does.
magic-items.elemental-gem-blue-sapphire.actions.summon.name: Break

magic-items.elemental-gem-emerald.name: Elemental Gem (emerald)
magic-items.elemental-gem-emerald.description: >-
  An action breaks it and summons a water elemental as *conjure elemental* does.
magic-items.elemental-gem-emerald.actions.summon.name: Break

magic-items.elemental-gem-red-corundum.name: Elemental Gem (red corundum)
magic-items.elemental-gem-red-corundum.description: >-
  An action breaks it and summons a fire elemental as *conjure elemental* does.
magic-items.elemental-gem-red-corundum.actions.summon.name: Break

magic-items.elemental-gem-yellow-diamond.name: Elemental Gem (yellow diamond)
magic-items.elemental-gem-yellow-diamond.description: >-
  An action breaks it and summons an earth elemental as *conjure elemental* does.
magic-items.elemental-gem-yellow-diamond.actions.summon.name: Break

magic-items.elven-chain.name: Elven Chain
magic-items.elven-chain.block: '*Armor (chain shirt)* · Rare'
magic-items.elven-chain.description: +1 AC. Anyone who wears it counts as proficient with it.

magic-items.eversmoking-bottle.name: Eversmoking Bottle
magic-items.eversmoking-bottle.description: >-
  An action opens it, and smoke heavily obscures a 60-ft radius, growing 10 ft a minute to 120 ft.
  Another closes it. The smoke then clears in 10 minutes, 1 minute in a moderate wind, or 1 round in
  a strong one.

magic-items.eyes-of-charming.name: Eyes of Charming
magic-items.eyes-of-charming.description: >-
  3 charges, which all return at dawn. An action and a charge cast *charm person* (DC 13) on a
  humanoid within 30 ft, if you can see each other.
magic-items.eyes-of-charming.actions.charm-person.name: Charm Person

magic-items.eyes-of-minute-seeing.name: Eyes of Minute Seeing
magic-items.eyes-of-minute-seeing.description: >-
  You have advantage on Investigation checks that rely on sight within 1 ft.

magic-items.eyes-of-the-eagle.name: Eyes of the Eagle
magic-items.eyes-of-the-eagle.description: >-
  You have advantage on Perception checks that rely on sight. In clear air you make out things 2 ft
  across at any distance.

magic-items.feather-token-anchor.name: Feather Token (anchor)
magic-items.feather-token-anchor.description: >-
  One use, as an action. Touched to a vessel, it holds it fast for 24 hours or until touched to it
  again.
magic-items.feather-token-anchor.actions.use.name: Use

magic-items.feather-token-bird.name: Feather Token (bird)
magic-items.feather-token-bird.description: >-
  One use, as an action. It becomes an obedient roc that can't attack. It carries 500 lb at 16 mph,
  or 1,000 lb at half that, rests 1 hour in 4, and vanishes after a day's flight of 144 miles.
magic-items.feather-token-bird.actions.use.name: Use

magic-items.feather-token-fan.name: Feather Token (fan)
magic-items.feather-token-fan.description: >-
  One use, as an action. It becomes a huge fan that adds 5 mph to one sailing ship's speed for 8
  hours.
magic-items.feather-token-fan.actions.use.name: Use

magic-items.feather-token-swan-boat.name: Feather Token (swan boat)
magic-items.feather-token-swan-boat.description: >-
  One use, as an action. On water at least 60 ft across, it becomes a 50-ft boat for 24 hours. The
  boat moves itself at 6 mph and holds 32 Medium creatures; a Large one counts as 4 and a Huge one
  as 9.
magic-items.feather-token-swan-boat.actions.use.name: Use

magic-items.feather-token-tree.name: Feather Token (tree)
magic-items.feather-token-tree.description: >-
  One use, as an action. On open ground outdoors, it becomes a real oak, 60 ft tall.
magic-items.feather-token-tree.actions.use.name: Use

magic-items.feather-token-whip.name: Feather Token (whip)
magic-items.feather-token-whip.description: >-
  One use, as an action. It becomes a floating whip within 10 ft, for 1 hour or until you are
  incapacitated. A bonus action moves it 20 ft and attacks within 10 ft of it: +9 to hit, 1d6 + 5
  force damage.
magic-items.feather-token-whip.actions.use.name: Use
magic-items.feather-token-whip.actions.lash.name: Lash
magic-items.feather-token-whip.actions.lash.params.targetAc.name: Target's AC
magic-items.feather-token-whip.actions.lash.results.hit.name: Hit
magic-items.feather-token-whip.actions.lash.results.miss.name: Miss
magic-items.feather-token-whip.actions.lash.results.rolled.name: Rolled

magic-items.figurine-of-wondrous-power-bronze-griffon.name: Bronze Griffon Figurine
magic-items.figurine-of-wondrous-power-bronze-griffon.description: >-
  An action throws it up to 60 ft, where it becomes a griffon for up to 6 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 5
  days.
magic-items.figurine-of-wondrous-power-bronze-griffon.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-ebony-fly.name: Ebony Fly Figurine
magic-items.figurine-of-wondrous-power-ebony-fly.description: >-
  An action throws it up to 60 ft, where it becomes a giant fly for up to 12 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 2
  days. The fly is a Large mount: AC 11, 19 hit points, speed 30 ft, flying 60 ft, darkvision 60 ft;
  Str 14, Dex 13, Con 13, Int 2, Wis 10, Cha 3.
magic-items.figurine-of-wondrous-power-ebony-fly.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-golden-lions.name: Golden Lions Figurine
magic-items.figurine-of-wondrous-power-golden-lions.description: >-
  A pair, used singly or together. An action throws one up to 60 ft, where it becomes a lion for up
  to 1 hour. It obeys your spoken orders, and turns back at 0 hit points or on your touch and
  command. It then rests for 7 days.
magic-items.figurine-of-wondrous-power-golden-lions.actions.animate.name: Bring a lion to life

magic-items.figurine-of-wondrous-power-ivory-goats.name: Ivory Goats Figurine
magic-items.figurine-of-wondrous-power-ivory-goats.description: |-
  A set of three. An action throws one up to 60 ft, where it comes to life and obeys your spoken
  orders.

  - **Traveling.** Serves as a riding horse for 24 hours in all, one charge each, then rests for 7
    days.
  - **Travail.** A giant goat for 3 hours, then rests for 30 days.
  - **Terror.** A giant goat that can't attack, for 3 hours, then rests for 15 days. Its horns come
    off as a +1 lance and a +2 longsword. While you ride it, foes that start a turn within 30 ft
    make a DC 15 Wisdom save or are frightened for 1 minute, saving again each turn. Success
    protects for 24 hours.
magic-items.figurine-of-wondrous-power-ivory-goats.state.travailDays.name: >-
  Days until Travail is ready
magic-items.figurine-of-wondrous-power-ivory-goats.state.terrorDays.name: Days until Terror is ready
magic-items.figurine-of-wondrous-power-ivory-goats.actions.traveling.name: >-
  Goat of traveling: one hour
magic-items.figurine-of-wondrous-power-ivory-goats.actions.travail.name: Goat of travail
magic-items.figurine-of-wondrous-power-ivory-goats.actions.terror.name: Goat of terror
magic-items.figurine-of-wondrous-power-ivory-goats.actions.aura.name: Aura of terror

magic-items.figurine-of-wondrous-power-marble-elephant.name: Marble Elephant Figurine
magic-items.figurine-of-wondrous-power-marble-elephant.description: >-
  An action throws it up to 60 ft, where it becomes an elephant for up to 24 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 7
  days.
magic-items.figurine-of-wondrous-power-marble-elephant.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-obsidian-steed.name: Obsidian Steed Figurine
magic-items.figurine-of-wondrous-power-obsidian-steed.description: >-
  An action throws it up to 60 ft, where it becomes a nightmare for up to 24 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 5
  days. It fights only in self-defense. For a good owner, one use in ten it ignores orders, and
  carries any rider off to Hades.
magic-items.figurine-of-wondrous-power-obsidian-steed.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-onyx-dog.name: Onyx Dog Figurine
magic-items.figurine-of-wondrous-power-onyx-dog.description: >-
  An action throws it up to 60 ft, where it becomes a mastiff for up to 6 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 7
  days. The dog has Intelligence 8, speaks Common, and sees in the dark and sees the invisible to 60
  ft.
magic-items.figurine-of-wondrous-power-onyx-dog.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-serpentine-owl.name: Serpentine Owl Figurine
magic-items.figurine-of-wondrous-power-serpentine-owl.description: >-
  An action throws it up to 60 ft, where it becomes a giant owl for up to 8 hours. It obeys your
  spoken orders, and turns back at 0 hit points or on your touch and command. It then rests for 2
  days. The owl speaks to your mind anywhere on the same plane.
magic-items.figurine-of-wondrous-power-serpentine-owl.actions.animate.name: Bring to life

magic-items.figurine-of-wondrous-power-silver-raven.name: Silver Raven Figurine
magic-items.figurine-of-wondrous-power-silver-raven.description: >-
  An action throws it up to 60 ft, where it becomes a raven for up to 12 hours. It obeys your spoken
  orders, and turns back at 0 hit points or on your touch and command. It then rests for 2 days. You
  can cast *animal messenger* on the raven at will.
magic-items.figurine-of-wondrous-power-silver-raven.actions.animate.name: Bring to life

magic-items.flame-tongue.name: Flame Tongue {base}
magic-items.flame-tongue.block: '*Weapon (any sword)* · Rare · Needs attunement'
magic-items.flame-tongue.description: >-
  A bonus action lights or quenches the blade. Alight, its hits deal 2d6 extra fire damage and it
  sheds bright light to 40 ft, dim to 80 ft. Dropping or sheathing it puts it out.
magic-items.flame-tongue.state.ignited.name: Alight

magic-items.folding-boat.name: Folding Boat
magic-items.folding-boat.description: >-
  A foot-long box. An action unfolds it into a 10-ft boat for 4 or a 24-ft ship for 15, with oars
  and sail, or folds it up when nobody is aboard.

magic-items.frost-brand.name: Frost Brand {base}
magic-items.frost-brand.block: '*Weapon (any sword)* · Very rare · Needs attunement'
magic-items.frost-brand.description: >-
  Its hits deal 1d6 extra cold damage, and you resist fire while holding it. In freezing air it
  sheds bright light to 10 ft, dim to 20 ft. Once an hour, drawing it can put out all nonmagical
  flames within 30 ft.

magic-items.gauntlets-of-ogre-power.name: Gauntlets of Ogre Power
magic-items.gauntlets-of-ogre-power.description: While worn, they raise a lower Strength to 19.

magic-items.gem-of-brightness.name: Gem of Brightness
magic-items.gem-of-brightness.description: >-
  50 charges, which never return; empty, it is a 50 gp jewel. An action makes it shed bright light
  to 30 ft and dim to 60 ft for free, or blinds one creature within 60 ft (1 charge) or all in a
  30-ft cone (5). A DC 15 Constitution save negates. Blindness lasts 1 minute, with a new save as
  each turn ends.
magic-items.gem-of-brightness.actions.beam.name: Blinding beam
magic-items.gem-of-brightness.actions.flare.name: Blinding flare (5 charges)

magic-items.gem-of-seeing.name: Gem of Seeing
magic-items.gem-of-seeing.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge give truesight to 120 ft through
  the gem for 10 minutes.
magic-items.gem-of-seeing.actions.peer.name: Peer through

magic-items.giant-slayer.name: Giant Slayer {base}
magic-items.giant-slayer.block: '*Weapon (any axe or sword)* · Rare'
magic-items.giant-slayer.description: >-
  +1 to hit and to damage. A hit on any creature of the giant type deals 2d6 more damage, and it
  falls prone unless it makes a DC 15 Strength save.
magic-items.giant-slayer.options.topple.name: Topple the giant

magic-items.glamoured-studded-leather.name: Glamoured Studded Leather
magic-items.glamoured-studded-leather.block: '*Armor (studded leather)* · Rare'
magic-items.glamoured-studded-leather.description: >-
  +1 AC. A bonus action makes it look like any clothes or armor, until changed again or taken off.
  Its bulk and weight stay the same.

magic-items.gloves-of-missile-snaring.name: Gloves of Missile Snaring
magic-items.gloves-of-missile-snaring.description: >-
  With a hand free, a reaction takes 1d10 + your Dexterity modifier off the damage of a ranged
  weapon hit. At 0, you can catch a missile that fits in one hand.

magic-items.gloves-of-swimming-and-climbing.name: Gloves of Swimming and Climbing
magic-items.gloves-of-swimming-and-climbing.description: >-
  Climbing and swimming cost no extra movement, and you have +5 on Athletics checks for either.

magic-items.goggles-of-night.name: Goggles of Night
magic-items.goggles-of-night.description: >-
  They give darkvision to 60 ft, or add 60 ft to the darkvision you have.

magic-items.hammer-of-thunderbolts.name: Hammer of Thunderbolts
magic-items.hammer-of-thunderbolts.block: '*Weapon (maul)* · Legendary · Needs attunement'
magic-items.hammer-of-thunderbolts.description: |-
  +1 to hit and to damage, attuned or not. Attunement takes a belt of giant strength and gauntlets
  of ogre power, and ends if either comes off. It adds:

  - +4 Strength, up to 30, while you hold it.
  - A natural 20 kills a giant that fails a DC 17 Constitution save.
  - 5 charges, of which 1d4 + 1 return at dawn. One hurls it (20/60 ft). On a hit, the target and
    all within 30 ft of it make a DC 17 Constitution save or are stunned until your next turn ends.
magic-items.hammer-of-thunderbolts.prerequisites.belt-and-gauntlets: >-
  A belt of giant strength and gauntlets of ogre power, both worn, to attune
magic-items.hammer-of-thunderbolts.options.bane.name: Giant's Bane
magic-items.hammer-of-thunderbolts.actions.hurl.name: Hurl

magic-items.handy-haversack.name: Handy Haversack
magic-items.handy-haversack.description: >-
  Holds 80 lb in the middle and 20 lb on each side, yet always weighs 5 lb. Taking something out is
  an action, and it is always on top. It has 10 minutes of air. Overloading or piercing it loses the
  contents. Putting it inside another such space destroys both and pulls everything within 10 ft to
  the Astral Plane. Mark what is inside as stowed.

magic-items.hat-of-disguise.name: Hat of Disguise
magic-items.hat-of-disguise.description: >-
  As an action, cast *disguise self* at will. Removing the hat ends it.
magic-items.hat-of-disguise.actions.disguise-self.name: Disguise Self

magic-items.headband-of-intellect.name: Headband of Intellect
magic-items.headband-of-intellect.description: While worn, it raises a lower Intelligence to 19.

magic-items.helm-of-brilliance.name: Helm of Brilliance
magic-items.helm-of-brilliance.description: |-
  It is found with 1d10 diamonds, 2d10 rubies, 3d10 fire opals and 4d10 opals. An action and a gem
  cast, at DC 18, *prismatic spray*, *wall of fire*, *fireball* or *daylight* in that order.

  - With a diamond, undead that start a turn within 30 ft take 1d6 radiant damage.
  - With a ruby, you resist fire.
  - With a fire opal, an action sets a held weapon alight for 1d6 more fire damage.

  If a failed save against a spell burns you, roll a d20. On a 1 the helm is destroyed, and others
  within 60 ft make a DC 17 Dexterity save or take 1 radiant damage per gem.
magic-items.helm-of-brilliance.state.diamonds.name: Diamonds
magic-items.helm-of-brilliance.state.rubies.name: Rubies
magic-items.helm-of-brilliance.state.fireOpals.name: Fire opals
magic-items.helm-of-brilliance.state.opals.name: Opals
magic-items.helm-of-brilliance.actions.cast.name: Cast a spell
magic-items.helm-of-brilliance.actions.cast.steps.gem.prompt: Which spell?
magic-items.helm-of-brilliance.actions.cast.options.prismatic-spray.name: Prismatic Spray (diamond)
magic-items.helm-of-brilliance.actions.cast.options.wall-of-fire.name: Wall of Fire (ruby)
magic-items.helm-of-brilliance.actions.cast.options.fireball.name: Fireball (fire opal)
magic-items.helm-of-brilliance.actions.cast.options.daylight.name: Daylight (opal)
magic-items.helm-of-brilliance.actions.ignite.name: Set a weapon alight
magic-items.helm-of-brilliance.actions.sear.name: Sear undead

magic-items.helm-of-comprehending-languages.name: Helm of Comprehending Languages
magic-items.helm-of-comprehending-languages.description: >-
  As an action, cast *comprehend languages* at will.
magic-items.helm-of-comprehending-languages.actions.comprehend-languages.name: Comprehend Languages

magic-items.helm-of-telepathy.name: Helm of Telepathy
magic-items.helm-of-telepathy.description: >-
  As an action, cast *detect thoughts* (DC 13) at will. While focused on a creature, you can trade
  messages with it as bonus actions and, once between dawns, cast *suggestion* (DC 13) on it.
magic-items.helm-of-telepathy.actions.detect-thoughts.name: Detect Thoughts
magic-items.helm-of-telepathy.actions.suggestion.name: Suggestion
magic-items.helm-of-telepathy.state.usedToday.values.suggestion.name: Suggestion

magic-items.helm-of-teleportation.name: Helm of Teleportation
magic-items.helm-of-teleportation.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge cast *teleport*.
magic-items.helm-of-teleportation.actions.teleport.name: Teleport

magic-items.holy-avenger.name: Holy Avenger {base}
magic-items.holy-avenger.block: '*Weapon (any sword)* · Legendary · Needs attunement by a paladin'
magic-items.holy-avenger.description: >-
  +3 to hit and to damage. A hit on a fiend or undead deals 2d10 more radiant damage. While it is
  drawn, you and friends within 10 ft (30 ft from paladin level 17) have advantage on saves against
  spells and other magic.

magic-items.horn-of-blasting.name: Horn of Blasting
magic-items.horn-of-blasting.description: >-
  An action sounds it in a 30-ft cone: 5d6 thunder damage and deafness for 1 minute, or half damage
  only on a DC 15 Constitution save. Glass and crystal take 10d6 and save with disadvantage. One use
  in five, it explodes and deals you 10d6 fire damage.
magic-items.horn-of-blasting.actions.blow.name: Blow
magic-items.horn-of-blasting.actions.blow.params.glass.name: Against glass or crystal
magic-items.horn-of-blasting.actions.blow.steps.risk.name: Explodes on 20 or less
magic-items.horn-of-blasting.actions.blow.steps.burst.name: Explosion

magic-items.horn-of-valhalla-brass.name: Horn of Valhalla (brass)
magic-items.horn-of-valhalla-brass.description: >-
  An action calls 3d4 + 3 berserker spirits within 60 ft, for 1 hour. They obey you if you are
  proficient with all simple weapons, and otherwise attack you. The horn then rests for 7 days.
magic-items.horn-of-valhalla-brass.actions.blow.name: Blow
magic-items.horn-of-valhalla-brass.actions.blow.steps.berserkers.name: Berserkers

magic-items.horn-of-valhalla-bronze.name: Horn of Valhalla (bronze)
magic-items.horn-of-valhalla-bronze.description: >-
  An action calls 4d4 + 4 berserker spirits within 60 ft, for 1 hour. They obey you if you are
  proficient with medium armor, and otherwise attack you. The horn then rests for 7 days.
magic-items.horn-of-valhalla-bronze.actions.blow.name: Blow
magic-items.horn-of-valhalla-bronze.actions.blow.steps.berserkers.name: Berserkers

magic-items.horn-of-valhalla-iron.name: Horn of Valhalla (iron)
magic-items.horn-of-valhalla-iron.description: >-
  An action calls 5d4 + 5 berserker spirits within 60 ft, for 1 hour. They obey you if you are
  proficient with all martial weapons, and otherwise attack you. The horn then rests for 7 days.
magic-items.horn-of-valhalla-iron.actions.blow.name: Blow
magic-items.horn-of-valhalla-iron.actions.blow.steps.berserkers.name: Berserkers

magic-items.horn-of-valhalla-silver.name: Horn of Valhalla (silver)
magic-items.horn-of-valhalla-silver.description: >-
  An action calls 2d4 + 2 berserker spirits within 60 ft, for 1 hour. They obey you. The horn then
  rests for 7 days.
magic-items.horn-of-valhalla-silver.actions.blow.name: Blow
magic-items.horn-of-valhalla-silver.actions.blow.steps.berserkers.name: Berserkers

magic-items.horseshoes-of-a-zephyr.name: Horseshoes of a Zephyr
magic-items.horseshoes-of-a-zephyr.description: >-
  A mount shod with all four floats 4 inches up. It crosses water or lava, leaves no tracks, ignores
  difficult terrain, and travels 12 hours a day without exhaustion.

magic-items.horseshoes-of-speed.name: Horseshoes of Speed
magic-items.horseshoes-of-speed.description: >-
  A mount shod with all four gains 30 ft of walking speed. Equip them on its own sheet.

magic-items.immovable-rod.name: Immovable Rod
magic-items.immovable-rod.description: >-
  An action on its button fixes it in place, even in midair, or frees it. It bears 8,000 lb. An
  action and a DC 30 Strength check shift it 10 ft.

magic-items.instant-fortress.name: Instant Fortress
magic-items.instant-fortress.description: |-
  An action grows this 1-inch cube into an adamantine tower, 20 ft square and 30 ft high, or shrinks
  it when empty. Creatures in the way are pushed out and take 10d10 bludgeoning damage, or half on a
  DC 15 Dexterity save. Only your bonus action opens the door.

  The door, roof and each wall have 100 hit points, ignore nonmagical weapons except siege engines,
  and resist everything else. Only *wish* repairs them, 50 hit points at a time.
magic-items.instant-fortress.actions.raise.name: Raise the tower

magic-items.ioun-stone-of-absorption.name: Ioun Stone of Absorption
magic-items.ioun-stone-of-absorption.description: |-
  A reaction cancels a spell of 4th level or lower aimed only at you by a caster you see. It burns
  out after 20 levels, one charge each.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.
magic-items.ioun-stone-of-absorption.actions.absorb.name: Cancel a spell
magic-items.ioun-stone-of-absorption.actions.absorb.params.level.name: Spell level

magic-items.ioun-stone-of-agility.name: Ioun Stone of Agility
magic-items.ioun-stone-of-agility.description: |-
  +2 Dexterity, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-awareness.name: Ioun Stone of Awareness
magic-items.ioun-stone-of-awareness.description: |-
  You can't be surprised.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-fortitude.name: Ioun Stone of Fortitude
magic-items.ioun-stone-of-fortitude.description: |-
  +2 Constitution, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-greater-absorption.name: Ioun Stone of Greater Absorption
magic-items.ioun-stone-of-greater-absorption.description: |-
  A reaction cancels a spell of 8th level or lower aimed only at you by a caster you see. It burns
  out after 50 levels, one charge each.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.
magic-items.ioun-stone-of-greater-absorption.actions.absorb.name: Cancel a spell
magic-items.ioun-stone-of-greater-absorption.actions.absorb.params.level.name: Spell level

magic-items.ioun-stone-of-insight.name: Ioun Stone of Insight
magic-items.ioun-stone-of-insight.description: |-
  +2 Wisdom, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-intellect.name: Ioun Stone of Intellect
magic-items.ioun-stone-of-intellect.description: |-
  +2 Intelligence, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-leadership.name: Ioun Stone of Leadership
magic-items.ioun-stone-of-leadership.description: |-
  +2 Charisma, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-mastery.name: Ioun Stone of Mastery
magic-items.ioun-stone-of-mastery.description: |-
  +1 to your proficiency bonus.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-protection.name: Ioun Stone of Protection
magic-items.ioun-stone-of-protection.description: |-
  +1 AC.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-regeneration.name: Ioun Stone of Regeneration
magic-items.ioun-stone-of-regeneration.description: |-
  While you have at least 1 hit point, you regain 15 each hour.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.
magic-items.ioun-stone-of-regeneration.actions.regenerate.name: Regenerate
magic-items.ioun-stone-of-regeneration.actions.regenerate.params.periods.name: Hours

magic-items.ioun-stone-of-reserve.name: Ioun Stone of Reserve
magic-items.ioun-stone-of-reserve.description: |-
  It holds up to 3 levels of spells, which anyone can cast into it by touch. You cast them out again
  with the first caster's slot level, DC, attack bonus and ability. It is found holding 1d4 − 1
  levels.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-strength.name: Ioun Stone of Strength
magic-items.ioun-stone-of-strength.description: |-
  +2 Strength, up to 20.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.ioun-stone-of-sustenance.name: Ioun Stone of Sustenance
magic-items.ioun-stone-of-sustenance.description: |-
  You need no food or drink.

  An action sets it orbiting your head, and it works only then. It has AC 24, 10 hit points and
  resistance to all damage. Snatching it takes an attack or a DC 24 Acrobatics check.

magic-items.iron-bands-of-binding.name: Iron Bands of Binding
magic-items.iron-bands-of-binding.description: >-
  Once between dawns, an action throws it at a Huge or smaller creature within 60 ft, adding
  Dexterity and proficiency to hit. A hit restrains it until you release it as a bonus action. An
  action and a DC 20 Strength check destroy the bands; whoever fails must wait 24 hours to try
  again.
magic-items.iron-bands-of-binding.actions.throw.name: Throw
magic-items.iron-bands-of-binding.actions.throw.params.targetAc.name: Target's AC
magic-items.iron-bands-of-binding.actions.throw.results.hit.name: Hit
magic-items.iron-bands-of-binding.actions.throw.results.miss.name: Miss
magic-items.iron-bands-of-binding.actions.throw.results.rolled.name: Rolled

magic-items.iron-flask.name: Iron Flask
magic-items.iron-flask.description: >-
  An action traps a creature from another plane within 60 ft, unless it makes a DC 17 Wisdom save,
  with advantage if it has been inside before. The flask holds one, which doesn't age. Released as
  an action, it obeys you for 1 hour, short of certain death. Half of all flasks are found holding a
  fiend, elemental or celestial.
magic-items.iron-flask.actions.trap.name: Trap a creature

magic-items.javelin-of-lightning.name: Javelin of Lightning
magic-items.javelin-of-lightning.block: '*Weapon (javelin)* · Uncommon'
magic-items.javelin-of-lightning.description: >-
  Once between dawns, throw it as a lightning bolt at a target within 120 ft. Creatures in the
  5-ft-wide line between you take 4d6 lightning damage, or half on a DC 13 Dexterity save. Then
  attack the target: a hit adds 4d6 lightning damage.
magic-items.javelin-of-lightning.actions.bolt.name: Throw as lightning
magic-items.javelin-of-lightning.actions.bolt.participants.target.name: Target
magic-items.javelin-of-lightning.actions.bolt.participants.line.name: In the line

magic-items.lantern-of-revealing.name: Lantern of Revealing
magic-items.lantern-of-revealing.description: >-
  Burns for 6 hours on a flask of oil: bright light to 30 ft, dim to 60 ft. Invisible things show in
  the bright light. An action lowers the hood, leaving dim light to 5 ft.

magic-items.luck-blade.name: Luck Blade {base}
magic-items.luck-blade.block: '*Weapon (any sword)* · Legendary · Needs attunement'
magic-items.luck-blade.description: |-
  +1 to hit and to damage, and +1 to saves while you carry it. Once between dawns, reroll an attack,
  check or save and keep the new roll.

  It is found with 1d4 − 1 charges, which never return. Once between dawns, an action and a charge
  cast *wish*.
magic-items.luck-blade.actions.luck.name: Reroll with luck
magic-items.luck-blade.state.usedToday.values.luck.name: Reroll with luck
magic-items.luck-blade.actions.wish.name: Wish
magic-items.luck-blade.state.usedToday.values.wish.name: Wish

magic-items.mace-of-disruption.name: Mace of Disruption
magic-items.mace-of-disruption.block: '*Weapon (mace)* · Rare · Needs attunement'
magic-items.mace-of-disruption.description: >-
  A hit on a fiend or undead deals 2d6 more radiant damage. If that leaves it 25 hit points or
  fewer, it makes a DC 15 Wisdom save: failure destroys it, and success frightens it until your next
  turn ends. Held, the mace sheds bright light to 20 ft, dim to 40 ft.
magic-items.mace-of-disruption.options.disrupt.name: Disrupt it, if it has 25 hit points or fewer

magic-items.mace-of-smiting.name: Mace of Smiting
magic-items.mace-of-smiting.block: '*Weapon (mace)* · Rare'
magic-items.mace-of-smiting.description: >-
  +1 to hit and to damage, or +3 against constructs. A natural 20 deals 2d6 more damage, or 4d6 to a
  construct, and destroys a construct left with 25 hit points or fewer.
magic-items.mace-of-smiting.options.smite.name: Destroy it, if it has 25 hit points or fewer

magic-items.mace-of-terror.name: Mace of Terror
magic-items.mace-of-terror.block: '*Weapon (mace)* · Rare · Needs attunement'
magic-items.mace-of-terror.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge frighten creatures you choose
  within 30 ft for 1 minute, unless they make a DC 15 Wisdom save. A frightened creature must flee
  from you, takes no reactions, and repeats the save as each of its turns ends.
magic-items.mace-of-terror.actions.terror.name: Wave of terror

magic-items.mantle-of-spell-resistance.name: Mantle of Spell Resistance
magic-items.mantle-of-spell-resistance.description: You have advantage on saves against spells.

magic-items.manual-of-bodily-health.name: Manual of Bodily Health
magic-items.manual-of-bodily-health.description: >-
  48 hours of study within 6 days raise your Constitution and its maximum by 2, for good. The book
  is then inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.manual-of-gainful-exercise.name: Manual of Gainful Exercise
magic-items.manual-of-gainful-exercise.description: >-
  48 hours of study within 6 days raise your Strength and its maximum by 2, for good. The book is
  then inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.manual-of-golems-clay.name: Manual of Golems (clay)
magic-items.manual-of-golems-clay.description: >-
  With 30 days of unbroken work and 65,000 gp of supplies, you build a clay golem that obeys you,
  and the book burns. It takes a spellcaster with two 5th-level slots; any other reader takes 6d6
  psychic damage.

magic-items.manual-of-golems-flesh.name: Manual of Golems (flesh)
magic-items.manual-of-golems-flesh.description: >-
  With 60 days of unbroken work and 50,000 gp of supplies, you build a flesh golem that obeys you,
  and the book burns. It takes a spellcaster with two 5th-level slots; any other reader takes 6d6
  psychic damage.

magic-items.manual-of-golems-iron.name: Manual of Golems (iron)
magic-items.manual-of-golems-iron.description: >-
  With 120 days of unbroken work and 100,000 gp of supplies, you build an iron golem that obeys you,
  and the book burns. It takes a spellcaster with two 5th-level slots; any other reader takes 6d6
  psychic damage.

magic-items.manual-of-golems-stone.name: Manual of Golems (stone)
magic-items.manual-of-golems-stone.description: >-
  With 90 days of unbroken work and 80,000 gp of supplies, you build a stone golem that obeys you,
  and the book burns. It takes a spellcaster with two 5th-level slots; any other reader takes 6d6
  psychic damage.

magic-items.manual-of-quickness-of-action.name: Manual of Quickness of Action
magic-items.manual-of-quickness-of-action.description: >-
  48 hours of study within 6 days raise your Dexterity and its maximum by 2, for good. The book is
  then inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.marvelous-pigments.name: Marvelous Pigments
magic-items.marvelous-pigments.description: >-
  Found as 1d4 pots, one charge each. What you paint becomes real and nonmagical: a door, a pit, a
  weapon. A pot covers 1,000 square feet and makes up to 10,000 cubic feet, at 10 minutes per 100
  square feet. Nothing made is worth over 25 gp, and painted energy is harmless.
magic-items.marvelous-pigments.actions.paint.name: Use up a pot

magic-items.medallion-of-thoughts.name: Medallion of Thoughts
magic-items.medallion-of-thoughts.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge cast *detect thoughts* (DC 13).
magic-items.medallion-of-thoughts.actions.detect-thoughts.name: Detect Thoughts

magic-items.mirror-of-life-trapping.name: Mirror of Life Trapping
magic-items.mirror-of-life-trapping.description: |-
  Hung up, it is turned on or off with an action from within 5 ft. Anyone else who sees their
  reflection within 30 ft makes a DC 15 Charisma save or is shut in one of its 12 timeless cells.
  Knowing what it is gives advantage, and constructs are immune. A thirteenth prisoner frees one at
  random, and planar travel escapes.

  An action lets you talk with a prisoner or free one. Breaking it frees all: AC 11, 10 hit points,
  vulnerable to bludgeoning.
magic-items.mirror-of-life-trapping.actions.trap.name: Trap a creature

magic-items.mithral-armor.name: '{base} (mithral)'
magic-items.mithral-armor.block: '*Armor (medium or heavy, but not hide)* · Uncommon'
magic-items.mithral-armor.description: >-
  It has no Strength requirement and never hinders Stealth. A chain shirt or breastplate of it fits
  under clothes.

magic-items.necklace-of-adaptation.name: Necklace of Adaptation
magic-items.necklace-of-adaptation.description: >-
  You can breathe anywhere, and have advantage on saves against gases and vapors.

magic-items.necklace-of-fireballs.name: Necklace of Fireballs
magic-items.necklace-of-fireballs.description: >-
  It is found with 1d6 + 3 beads, one charge each. An action throws one up to 60 ft as a *fireball*
  (DC 15). Each further bead thrown with it adds a level.
magic-items.necklace-of-fireballs.actions.fireball.name: Fireball
magic-items.necklace-of-fireballs.actions.fireball.params.charges.name: Beads
magic-items.necklace-of-fireballs.actions.fireball.params.charges.description: >-
  One casts it at 3rd level, and each further one adds a level.

magic-items.necklace-of-prayer-beads.name: Necklace of Prayer Beads
magic-items.necklace-of-prayer-beads.texts.attunedBy: a cleric, druid or paladin
magic-items.necklace-of-prayer-beads.description: |-
  It has 1d4 + 2 magic beads, of kinds that the GM sets. Once between dawns, each casts its spell as
  a bonus action, with your own DC.

  | d20 | Bead | Spell |
  |---|---|---|
  | 1–6 | Blessing | *Bless* |
  | 7–12 | Curing | *Cure wounds* at 2nd level, or *lesser restoration* |
  | 13–16 | Favor | *Greater restoration* |
  | 17–18 | Smiting | *Branding smite* |
  | 19 | Summons | *Planar ally* |
  | 20 | Wind walking | *Wind walk* |

  For a second bead of one kind, take that kind off the used list.
magic-items.necklace-of-prayer-beads.state.usedToday.values.blessing.name: Blessing
magic-items.necklace-of-prayer-beads.state.usedToday.values.curing.name: Curing
magic-items.necklace-of-prayer-beads.state.usedToday.values.favor.name: Favor
magic-items.necklace-of-prayer-beads.state.usedToday.values.smiting.name: Smiting
magic-items.necklace-of-prayer-beads.state.usedToday.values.summons.name: Summons
magic-items.necklace-of-prayer-beads.state.usedToday.values.wind-walking.name: Wind walking
magic-items.necklace-of-prayer-beads.actions.cast.name: Use a bead
magic-items.necklace-of-prayer-beads.actions.cast.steps.bead.prompt: Which bead?
magic-items.necklace-of-prayer-beads.actions.cast.options.bless.name: 'Blessing: Bless'
magic-items.necklace-of-prayer-beads.actions.cast.options.cure-wounds.name: 'Curing: Cure Wounds'
magic-items.necklace-of-prayer-beads.actions.cast.options.lesser-restoration.name: >-
  Curing: Lesser Restoration
magic-items.necklace-of-prayer-beads.actions.cast.options.greater-restoration.name: >-
  Favor: Greater Restoration
magic-items.necklace-of-prayer-beads.actions.cast.options.branding-smite.name: >-
  Smiting: Branding Smite
magic-items.necklace-of-prayer-beads.actions.cast.options.planar-ally.name: 'Summons: Planar Ally'
magic-items.necklace-of-prayer-beads.actions.cast.options.wind-walk.name: 'Wind walking: Wind Walk'

magic-items.nine-lives-stealer.name: Nine Lives Stealer {base}
magic-items.nine-lives-stealer.block: '*Weapon (any sword)* · Very rare · Needs attunement'
magic-items.nine-lives-stealer.description: >-
  +2 to hit and to damage. It is found with 1d8 + 1 charges, which never return. While any remain, a
  critical hit kills a creature with under 100 hit points that fails a DC 15 Constitution save, and
  each death costs a charge. Constructs and undead are immune.
magic-items.nine-lives-stealer.options.steal.name: Steal its life, if it had under 100 hit points

magic-items.oathbow.name: Oathbow
magic-items.oathbow.block: '*Weapon (longbow)* · Very rare · Needs attunement'
magic-items.oathbow.description: |-
  As you shoot, you may name the target your sworn enemy, until it dies or the seventh dawn. You
  have one at a time, and can name the next after the dawn that follows its death.

  Against it the bow has advantage, ignores long range and all but total cover, and deals 3d6 more
  piercing damage. While it lives, your other weapons attack with disadvantage.
magic-items.oathbow.state.sworn.name: A sworn enemy lives

magic-items.oil-of-etherealness.name: Oil of Etherealness
magic-items.oil-of-etherealness.description: >-
  Ten minutes and one vial coat a Medium or smaller creature and its gear; each larger size takes
  another vial. It works as *etherealness* for 1 hour.
magic-items.oil-of-etherealness.actions.apply.name: Apply

magic-items.oil-of-sharpness.name: Oil of Sharpness
magic-items.oil-of-sharpness.description: >-
  A minute coats one slashing or piercing weapon, or 5 such pieces of ammunition. For 1 hour it is
  magical, with +3 to hit and to damage.
magic-items.oil-of-sharpness.actions.apply.name: Coat a weapon
magic-items.oil-of-sharpness.actions.apply.steps.weapon.prompt: Which weapon?

magic-items.oil-of-slipperiness.name: Oil of Slipperiness
magic-items.oil-of-slipperiness.description: >-
  Ten minutes and one vial coat a Medium or smaller creature and its gear; each larger size takes
  another vial. It works as *freedom of movement* for 8 hours. Or pour it out as an action, as
  *grease* on a 10-ft square for 8 hours.
magic-items.oil-of-slipperiness.actions.apply.name: Apply
magic-items.oil-of-slipperiness.actions.pour.name: Pour out

magic-items.pearl-of-power.name: Pearl of Power
magic-items.pearl-of-power.texts.attunedBy: a spellcaster
magic-items.pearl-of-power.description: >-
  Once between dawns, an action restores one spent spell slot of up to 3rd level. A higher slot
  comes back as a 3rd-level one.
magic-items.pearl-of-power.actions.restore.name: Regain a slot
magic-items.pearl-of-power.actions.restore.steps.slot.prompt: Which slot?
magic-items.pearl-of-power.actions.restore.options.level-1.name: 1st level
magic-items.pearl-of-power.actions.restore.options.level-2.name: 2nd level
magic-items.pearl-of-power.actions.restore.options.level-3.name: 3rd level
magic-items.pearl-of-power.actions.restore.options.pact.name: Pact slot, cast at 3rd level at most

magic-items.periapt-of-health.name: Periapt of Health
magic-items.periapt-of-health.description: You can't catch a disease, and any you have is held off.

magic-items.periapt-of-proof-against-poison.name: Periapt of Proof against Poison
magic-items.periapt-of-proof-against-poison.description: >-
  You are immune to poison damage and can't be poisoned.

magic-items.periapt-of-wound-closure.name: Periapt of Wound Closure
magic-items.periapt-of-wound-closure.description: >-
  If you are dying as your turn starts, you stabilize. Hit Dice heal you twice as much.
magic-items.periapt-of-wound-closure.actions.stabilize.name: Stabilize

magic-items.philter-of-love.name: Philter of Love
magic-items.philter-of-love.description: >-
  The first creature you see within 10 minutes charms you for 1 hour. If it is someone you might be
  drawn to, you think it your true love.

magic-items.pipes-of-haunting.name: Pipes of Haunting
magic-items.pipes-of-haunting.description: >-
  3 charges, of which 1d3 return at dawn. You must be proficient with a wind instrument. An action
  and a charge frighten listeners within 30 ft for 1 minute, unless they make a DC 15 Wisdom save;
  you may spare those not hostile. They save again as each turn ends, and success protects for 24
  hours.
magic-items.pipes-of-haunting.actions.play.name: Play

magic-items.pipes-of-the-sewers.name: Pipes of the Sewers
magic-items.pipes-of-the-sewers.description: |-
  3 charges, of which 1d3 return at dawn. You must be proficient with a wind instrument. Rats leave
  you alone unless provoked. While you play as an action, a bonus action calls one swarm of rats per
  charge from within half a mile.

  When a swarm comes within 30 ft, contest your Charisma against its Wisdom. If you win, it obeys
  for as long as it hears you play each round. Otherwise it is immune for 24 hours.
magic-items.pipes-of-the-sewers.actions.call.name: Call rats
magic-items.pipes-of-the-sewers.actions.call.params.charges.name: Swarms

magic-items.plate-armor-of-etherealness.name: Plate Armor of Etherealness
magic-items.plate-armor-of-etherealness.block: '*Armor (plate)* · Legendary · Needs attunement'
magic-items.plate-armor-of-etherealness.description: >-
  Once between dawns, an action gives you the effect of *etherealness* for 10 minutes. Another
  action, or removing the armor, ends it.
magic-items.plate-armor-of-etherealness.actions.etherealness.name: Etherealness

magic-items.portable-hole.name: Portable Hole
magic-items.portable-hole.description: >-
  An action spreads this cloth into a hole 6 ft wide and 10 ft deep, or folds it up, weightless
  whatever it holds. Folded, it has 10 minutes of air, and forcing a way out is a DC 10 Strength
  check. Putting it inside another such space destroys both and pulls everything within 10 ft to the
  Astral Plane. Mark what is inside as stowed.

magic-items.potion-of-acid-resistance.name: Potion of Acid Resistance
magic-items.potion-of-acid-resistance.description: For 1 hour, you resist acid damage.

magic-items.potion-of-animal-friendship.name: Potion of Animal Friendship
magic-items.potion-of-animal-friendship.description: >-
  For 1 hour, you can cast *animal friendship* (DC 13) at will.
magic-items.potion-of-animal-friendship.actions.animal-friendship.name: Animal Friendship

magic-items.potion-of-clairvoyance.name: Potion of Clairvoyance
magic-items.potion-of-clairvoyance.description: >-
  It works as *clairvoyance*: for up to 10 minutes you see or hear a known or obvious place within 1
  mile.
magic-items.potion-of-clairvoyance.actions.drink.name: Drink

magic-items.potion-of-climbing.name: Potion of Climbing
magic-items.potion-of-climbing.description: >-
  For 1 hour, you climb at your walking speed and have advantage on Athletics checks to climb.

magic-items.potion-of-cloud-giant-strength.name: Potion of Cloud Giant Strength
magic-items.potion-of-cloud-giant-strength.description: >-
  For 1 hour, it raises a lower Strength to 27.

magic-items.potion-of-cold-resistance.name: Potion of Cold Resistance
magic-items.potion-of-cold-resistance.description: For 1 hour, you resist cold damage.

magic-items.potion-of-diminution.name: Potion of Diminution
magic-items.potion-of-diminution.description: >-
  For 1d4 hours you are one size smaller, have disadvantage on Strength checks and saves, and deal
  1d4 less weapon damage (at least 1).

magic-items.potion-of-fire-giant-strength.name: Potion of Fire Giant Strength
magic-items.potion-of-fire-giant-strength.description: For 1 hour, it raises a lower Strength to 25.

magic-items.potion-of-fire-resistance.name: Potion of Fire Resistance
magic-items.potion-of-fire-resistance.description: For 1 hour, you resist fire damage.

magic-items.potion-of-flying.name: Potion of Flying
magic-items.potion-of-flying.description: >-
  For 1 hour, you fly at your walking speed and can hover. You fall if it runs out in the air.

magic-items.potion-of-force-resistance.name: Potion of Force Resistance
magic-items.potion-of-force-resistance.description: For 1 hour, you resist force damage.

magic-items.potion-of-frost-giant-strength.name: Potion of Frost Giant Strength
magic-items.potion-of-frost-giant-strength.description: >-
  For 1 hour, it raises a lower Strength to 23.

magic-items.potion-of-gaseous-form.name: Potion of Gaseous Form
magic-items.potion-of-gaseous-form.description: >-
  It works as *gaseous form* for 1 hour, without concentration. A bonus action ends it.

magic-items.potion-of-greater-healing.name: Potion of Greater Healing
magic-items.potion-of-greater-healing.description: >-
  Drinking it, or giving it to someone, is an action and restores 4d4 + 4 hit points.

magic-items.potion-of-growth.name: Potion of Growth
magic-items.potion-of-growth.description: >-
  For 1d4 hours you are one size larger, have advantage on Strength checks and saves, and deal 1d4
  more weapon damage.

magic-items.potion-of-healing.name: Potion of Healing
magic-items.potion-of-healing.description: >-
  Drinking it, or giving it to someone, is an action and restores 2d4 + 2 hit points.

magic-items.potion-of-heroism.name: Potion of Heroism
magic-items.potion-of-heroism.description: >-
  For 1 hour you have 10 temporary hit points and are blessed: +1d4 to attacks and saves.

magic-items.potion-of-hill-giant-strength.name: Potion of Hill Giant Strength
magic-items.potion-of-hill-giant-strength.description: For 1 hour, it raises a lower Strength to 21.

magic-items.potion-of-invisibility.name: Potion of Invisibility
magic-items.potion-of-invisibility.description: >-
  You and your gear are invisible for 1 hour, or until you attack or cast a spell.

magic-items.potion-of-lightning-resistance.name: Potion of Lightning Resistance
magic-items.potion-of-lightning-resistance.description: For 1 hour, you resist lightning damage.

magic-items.potion-of-mind-reading.name: Potion of Mind Reading
magic-items.potion-of-mind-reading.description: >-
  It works as *detect thoughts* (DC 13), for up to 1 minute.
magic-items.potion-of-mind-reading.actions.drink.name: Drink

magic-items.potion-of-necrotic-resistance.name: Potion of Necrotic Resistance
magic-items.potion-of-necrotic-resistance.description: For 1 hour, you resist necrotic damage.

magic-items.potion-of-poison.name: Potion of Poison
magic-items.potion-of-poison.description: >-
  It passes for a healing potion; *identify* shows the truth. You take 3d6 poison damage and are
  poisoned unless you make a DC 13 Constitution save. While poisoned, you take 3d6 as each turn
  starts and save again as it ends. Each success removes 1d6, until none is left.
magic-items.potion-of-poison.actions.drink.name: Drink
magic-items.potion-of-poison.actions.drink.steps.poison.name: Poison damage
magic-items.potion-of-poison.actions.suffer.name: Take its damage
magic-items.potion-of-poison.actions.suffer.steps.poison.name: Poison damage
magic-items.potion-of-poison.actions.suffer.params.dice.name: Dice left

magic-items.potion-of-poison-resistance.name: Potion of Poison Resistance
magic-items.potion-of-poison-resistance.description: For 1 hour, you resist poison damage.

magic-items.potion-of-psychic-resistance.name: Potion of Psychic Resistance
magic-items.potion-of-psychic-resistance.description: For 1 hour, you resist psychic damage.

magic-items.potion-of-radiant-resistance.name: Potion of Radiant Resistance
magic-items.potion-of-radiant-resistance.description: For 1 hour, you resist radiant damage.

magic-items.potion-of-speed.name: Potion of Speed
magic-items.potion-of-speed.description: >-
  It works as *haste* for 1 minute, without concentration: double speed, +2 AC, advantage on
  Dexterity saves and one limited extra action, then a lost turn.

magic-items.potion-of-stone-giant-strength.name: Potion of Stone Giant Strength
magic-items.potion-of-stone-giant-strength.description: >-
  For 1 hour, it raises a lower Strength to 23.

magic-items.potion-of-storm-giant-strength.name: Potion of Storm Giant Strength
magic-items.potion-of-storm-giant-strength.description: >-
  For 1 hour, it raises a lower Strength to 29.

magic-items.potion-of-superior-healing.name: Potion of Superior Healing
magic-items.potion-of-superior-healing.description: >-
  Drinking it, or giving it to someone, is an action and restores 8d4 + 8 hit points.

magic-items.potion-of-supreme-healing.name: Potion of Supreme Healing
magic-items.potion-of-supreme-healing.description: >-
  Drinking it, or giving it to someone, is an action and restores 10d4 + 20 hit points.

magic-items.potion-of-thunder-resistance.name: Potion of Thunder Resistance
magic-items.potion-of-thunder-resistance.description: For 1 hour, you resist thunder damage.

magic-items.potion-of-water-breathing.name: Potion of Water Breathing
magic-items.potion-of-water-breathing.description: For 1 hour, you can breathe underwater.

magic-items.restorative-ointment.name: Restorative Ointment
magic-items.restorative-ointment.description: >-
  It is found with 1d4 + 1 doses, one charge each. An action and a dose restore 2d8 + 2 hit points
  and cure poison and disease.
magic-items.restorative-ointment.actions.apply.name: Apply
magic-items.restorative-ointment.actions.apply.steps.healing.name: Healing
magic-items.restorative-ointment.actions.apply.params.other.name: On someone else

magic-items.ring-of-acid-resistance.name: Ring of Acid Resistance
magic-items.ring-of-acid-resistance.description: >-
  You resist acid damage while wearing this pearl ring.

magic-items.ring-of-air-elemental-command.name: Ring of Air Elemental Command
magic-items.ring-of-air-elemental-command.description: |-
  You attack air elementals with advantage, and they attack you with disadvantage. You speak Auran.
  You fall 60 ft a round and land unhurt.

  5 charges, of which 1d4 + 1 return at dawn. Two cast *dominate monster* on such an elemental.
  Saves are DC 17.

  Helping to slay one while attuned awakens the ring. You resist lightning, and fly and hover at
  your walking speed. You can also cast, for the charges shown, *wind wall* (1), *gust of wind* (2),
  *chain lightning* (3).
magic-items.ring-of-air-elemental-command.state.awakened.name: Awakened
magic-items.ring-of-air-elemental-command.actions.dominate-monster.name: >-
  Dominate Monster (2 charges)
magic-items.ring-of-air-elemental-command.actions.cast.name: Cast a spell
magic-items.ring-of-air-elemental-command.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-air-elemental-command.actions.cast.options.wind-wall.name: Wind Wall (1 charge)
magic-items.ring-of-air-elemental-command.actions.cast.options.gust-of-wind.name: >-
  Gust of Wind (2 charges)
magic-items.ring-of-air-elemental-command.actions.cast.options.chain-lightning.name: >-
  Chain Lightning (3 charges)

magic-items.ring-of-animal-influence.name: Ring of Animal Influence
magic-items.ring-of-animal-influence.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge cast *animal friendship*, *speak
  with animals*, or *fear* on beasts of Intelligence 3 or less. Saves are DC 13.
magic-items.ring-of-animal-influence.actions.cast.name: Cast a spell
magic-items.ring-of-animal-influence.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-animal-influence.actions.cast.options.animal-friendship.name: >-
  Animal Friendship (1 charge)
magic-items.ring-of-animal-influence.actions.cast.options.fear.name: Fear (1 charge)
magic-items.ring-of-animal-influence.actions.cast.options.speak-with-animals.name: >-
  Speak with Animals (1 charge)

magic-items.ring-of-cold-resistance.name: Ring of Cold Resistance
magic-items.ring-of-cold-resistance.description: >-
  You resist cold damage while wearing this tourmaline ring.

magic-items.ring-of-djinni-summoning.name: Ring of Djinni Summoning
magic-items.ring-of-djinni-summoning.description: >-
  An action calls one particular djinni to a spot within 120 ft. It obeys you for up to 1 hour while
  you concentrate, then needs 24 hours away. If it dies, the ring loses its magic.
magic-items.ring-of-djinni-summoning.actions.summon.name: Summon the djinni

magic-items.ring-of-earth-elemental-command.name: Ring of Earth Elemental Command
magic-items.ring-of-earth-elemental-command.description: |-
  You attack earth elementals with advantage, and they attack you with disadvantage. You speak
  Terran. Rubble, rock and dirt don't slow you.

  5 charges, of which 1d4 + 1 return at dawn. Two cast *dominate monster* on such an elemental.
  Saves are DC 17.

  Helping to slay one while attuned awakens the ring. You resist acid, and pass through earth and
  rock as difficult terrain, though you are pushed out if you stop there. You can also cast, for the
  charges shown, *stone shape* (2), *stoneskin* (3), *wall of stone* (3).
magic-items.ring-of-earth-elemental-command.state.awakened.name: Awakened
magic-items.ring-of-earth-elemental-command.actions.dominate-monster.name: >-
  Dominate Monster (2 charges)
magic-items.ring-of-earth-elemental-command.actions.cast.name: Cast a spell
magic-items.ring-of-earth-elemental-command.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-earth-elemental-command.actions.cast.options.stone-shape.name: >-
  Stone Shape (2 charges)
magic-items.ring-of-earth-elemental-command.actions.cast.options.stoneskin.name: >-
  Stoneskin (3 charges)
magic-items.ring-of-earth-elemental-command.actions.cast.options.wall-of-stone.name: >-
  Wall of Stone (3 charges)

magic-items.ring-of-evasion.name: Ring of Evasion
magic-items.ring-of-evasion.description: >-
  3 charges, of which 1d3 return at dawn. A reaction and a charge turn a failed Dexterity save into
  a success.
magic-items.ring-of-evasion.actions.evade.name: Pass a failed Dexterity save

magic-items.ring-of-feather-falling.name: Ring of Feather Falling
magic-items.ring-of-feather-falling.description: You fall 60 ft a round and land unhurt.

magic-items.ring-of-fire-elemental-command.name: Ring of Fire Elemental Command
magic-items.ring-of-fire-elemental-command.description: |-
  You attack fire elementals with advantage, and they attack you with disadvantage. You speak Ignan.
  You resist fire.

  5 charges, of which 1d4 + 1 return at dawn. Two cast *dominate monster* on such an elemental.
  Saves are DC 17.

  Helping to slay one while attuned awakens the ring. You are immune to fire. You can also cast, for
  the charges shown, *burning hands* (1), *fireball* (2), *wall of fire* (3).
magic-items.ring-of-fire-elemental-command.state.awakened.name: Awakened
magic-items.ring-of-fire-elemental-command.actions.dominate-monster.name: >-
  Dominate Monster (2 charges)
magic-items.ring-of-fire-elemental-command.actions.cast.name: Cast a spell
magic-items.ring-of-fire-elemental-command.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-fire-elemental-command.actions.cast.options.burning-hands.name: >-
  Burning Hands (1 charge)
magic-items.ring-of-fire-elemental-command.actions.cast.options.fireball.name: Fireball (2 charges)
magic-items.ring-of-fire-elemental-command.actions.cast.options.wall-of-fire.name: >-
  Wall of Fire (3 charges)

magic-items.ring-of-fire-resistance.name: Ring of Fire Resistance
magic-items.ring-of-fire-resistance.description: >-
  You resist fire damage while wearing this garnet ring.

magic-items.ring-of-force-resistance.name: Ring of Force Resistance
magic-items.ring-of-force-resistance.description: >-
  You resist force damage while wearing this sapphire ring.

magic-items.ring-of-free-action.name: Ring of Free Action
magic-items.ring-of-free-action.description: >-
  Difficult terrain doesn't slow you. Magic can't reduce your speed, paralyze you or restrain you.

magic-items.ring-of-invisibility.name: Ring of Invisibility
magic-items.ring-of-invisibility.description: >-
  An action turns you and your gear invisible, until you attack, cast a spell, remove the ring or
  end it as a bonus action.
magic-items.ring-of-invisibility.actions.vanish.name: Turn invisible

magic-items.ring-of-jumping.name: Ring of Jumping
magic-items.ring-of-jumping.description: As a bonus action, cast *jump* on yourself at will.
magic-items.ring-of-jumping.actions.jump.name: Jump

magic-items.ring-of-lightning-resistance.name: Ring of Lightning Resistance
magic-items.ring-of-lightning-resistance.description: >-
  You resist lightning damage while wearing this citrine ring.

magic-items.ring-of-mind-shielding.name: Ring of Mind Shielding
magic-items.ring-of-mind-shielding.description: >-
  Magic can't read your thoughts or learn your alignment, your creature type or whether you lie.
  Telepathy reaches you only if you allow it. An action hides or shows the ring. If you die wearing
  it and it is empty, your soul can stay inside and speak to later wearers.

magic-items.ring-of-necrotic-resistance.name: Ring of Necrotic Resistance
magic-items.ring-of-necrotic-resistance.description: >-
  You resist necrotic damage while wearing this jet ring.

magic-items.ring-of-poison-resistance.name: Ring of Poison Resistance
magic-items.ring-of-poison-resistance.description: >-
  You resist poison damage while wearing this amethyst ring.

magic-items.ring-of-protection.name: Ring of Protection
magic-items.ring-of-protection.description: +1 to AC and saves.

magic-items.ring-of-psychic-resistance.name: Ring of Psychic Resistance
magic-items.ring-of-psychic-resistance.description: >-
  You resist psychic damage while wearing this jade ring.

magic-items.ring-of-radiant-resistance.name: Ring of Radiant Resistance
magic-items.ring-of-radiant-resistance.description: >-
  You resist radiant damage while wearing this topaz ring.

magic-items.ring-of-regeneration.name: Ring of Regeneration
magic-items.ring-of-regeneration.description: >-
  While you have at least 1 hit point, you regain 1d6 every 10 minutes, and a lost body part regrows
  in 1d6 + 1 days.
magic-items.ring-of-regeneration.actions.regenerate.name: Regenerate
magic-items.ring-of-regeneration.actions.regenerate.params.periods.name: Ten-minute spans
magic-items.ring-of-regeneration.actions.regenerate.steps.healing.name: Healing

magic-items.ring-of-shooting-stars.name: Ring of Shooting Stars
magic-items.ring-of-shooting-stars.description: |-
  Attune to it outdoors at night. In dim light or darkness it casts *dancing lights* and *light* at
  will. It has 6 charges, of which 1d6 return at dawn. Each use is an action.

  - ***Faerie fire*** (1 charge).
  - **Ball lightning** (2). One to four spheres appear within 120 ft, for up to 1 minute with
    concentration; a bonus action moves each 30 ft. A sphere bursts on a creature within 5 ft that
    fails a DC 15 Dexterity save: 4d12 lightning damage if you made one, 5d4 each for two, 2d6 for
    three, 2d4 for four.
  - **Shooting stars** (1 to 3). Each charge fills a 15-ft cube within 60 ft: 5d4 fire damage, or
    half on a DC 15 Dexterity save.
magic-items.ring-of-shooting-stars.actions.cast.name: Cast a spell
magic-items.ring-of-shooting-stars.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-shooting-stars.actions.cast.options.dancing-lights.name: Dancing Lights
magic-items.ring-of-shooting-stars.actions.cast.options.light.name: Light
magic-items.ring-of-shooting-stars.actions.cast.options.faerie-fire.name: Faerie Fire (1 charge)
magic-items.ring-of-shooting-stars.actions.ball-lightning.name: Ball lightning (2 charges)
magic-items.ring-of-shooting-stars.actions.discharge.name: Discharge a sphere
magic-items.ring-of-shooting-stars.actions.discharge.params.spheres.name: Spheres created
magic-items.ring-of-shooting-stars.actions.shooting-star.name: Shooting star

magic-items.ring-of-spell-storing.name: Ring of Spell Storing
magic-items.ring-of-spell-storing.description: >-
  It holds up to 5 levels of spells, which anyone can cast into it by touch. You cast them out again
  with the first caster's slot level, DC, attack bonus and ability. It is found holding 1d6 − 1
  levels.

magic-items.ring-of-spell-turning.name: Ring of Spell Turning
magic-items.ring-of-spell-turning.description: >-
  You have advantage on saves against spells aimed only at you. A natural 20 against one of 7th
  level or lower turns it back on its caster, with the caster's own numbers.

magic-items.ring-of-swimming.name: Ring of Swimming
magic-items.ring-of-swimming.description: You have a swimming speed of 40 ft.

magic-items.ring-of-telekinesis.name: Ring of Telekinesis
magic-items.ring-of-telekinesis.description: >-
  Cast *telekinesis* at will, only on objects that nobody wears or carries.
magic-items.ring-of-telekinesis.actions.telekinesis.name: Telekinesis

magic-items.ring-of-the-ram.name: Ring of the Ram
magic-items.ring-of-the-ram.description: >-
  3 charges, of which 1d3 return at dawn. An action and 1 to 3 charges attack a creature within 60
  ft at +7. Each charge deals 2d10 force damage and pushes it 5 ft. Against an unattended object,
  make a Strength check at +5 per charge instead.
magic-items.ring-of-the-ram.actions.ram.name: Ram
magic-items.ring-of-the-ram.actions.ram.params.charges.name: Charges
magic-items.ring-of-the-ram.actions.ram.params.targetAc.name: Target's AC
magic-items.ring-of-the-ram.actions.ram.results.hit.name: Hit
magic-items.ring-of-the-ram.actions.ram.results.miss.name: Miss
magic-items.ring-of-the-ram.actions.ram.results.rolled.name: Rolled
magic-items.ring-of-the-ram.actions.break.name: Break an object
magic-items.ring-of-the-ram.actions.break.params.charges.name: Charges
magic-items.ring-of-the-ram.actions.break.steps.check.name: Strength check

magic-items.ring-of-three-wishes.name: Ring of Three Wishes
magic-items.ring-of-three-wishes.description: >-
  3 charges, which never return. An action and a charge cast *wish*.
magic-items.ring-of-three-wishes.actions.wish.name: Wish

magic-items.ring-of-thunder-resistance.name: Ring of Thunder Resistance
magic-items.ring-of-thunder-resistance.description: >-
  You resist thunder damage while wearing this spinel ring.

magic-items.ring-of-warmth.name: Ring of Warmth
magic-items.ring-of-warmth.description: >-
  You resist cold damage, and you and your gear are safe down to −50 °F.

magic-items.ring-of-water-elemental-command.name: Ring of Water Elemental Command
magic-items.ring-of-water-elemental-command.description: |-
  You attack water elementals with advantage, and they attack you with disadvantage. You speak
  Aquan. You can walk on liquids.

  5 charges, of which 1d4 + 1 return at dawn. Two cast *dominate monster* on such an elemental.
  Saves are DC 17.

  Helping to slay one while attuned awakens the ring. You breathe water, and swim at your walking
  speed. You can also cast, for the charges shown, *create or destroy water* (1), *ice storm* (2),
  *control water* (3), *wall of ice* (3).
magic-items.ring-of-water-elemental-command.state.awakened.name: Awakened
magic-items.ring-of-water-elemental-command.actions.dominate-monster.name: >-
  Dominate Monster (2 charges)
magic-items.ring-of-water-elemental-command.actions.cast.name: Cast a spell
magic-items.ring-of-water-elemental-command.actions.cast.steps.spell.prompt: Which spell?
magic-items.ring-of-water-elemental-command.actions.cast.options.create-or-destroy-water.name: >-
  Create or Destroy Water (1 charge)
magic-items.ring-of-water-elemental-command.actions.cast.options.ice-storm.name: >-
  Ice Storm (2 charges)
magic-items.ring-of-water-elemental-command.actions.cast.options.control-water.name: >-
  Control Water (3 charges)
magic-items.ring-of-water-elemental-command.actions.cast.options.wall-of-ice.name: >-
  Wall of Ice (3 charges)

magic-items.ring-of-water-walking.name: Ring of Water Walking
magic-items.ring-of-water-walking.description: You can stand and walk on any liquid.

magic-items.ring-of-x-ray-vision.name: Ring of X-ray Vision
magic-items.ring-of-x-ray-vision.description: >-
  An action lets you see through solid matter within 30 ft for 1 minute. More than 1 ft of stone, 1
  inch of metal or 3 ft of wood or earth blocks it, as does any lead. Each further use before a long
  rest takes a DC 15 Constitution save to avoid a level of exhaustion.
magic-items.ring-of-x-ray-vision.state.used.name: Used since a long rest
magic-items.ring-of-x-ray-vision.actions.look.name: See through matter

magic-items.robe-of-eyes.name: Robe of Eyes
magic-items.robe-of-eyes.description: >-
  You see all around and can't avert your eyes, with advantage on Perception checks that rely on
  sight. To 120 ft you have darkvision and see invisible and ethereal things. *Light* on the robe,
  or *daylight* within 5 ft, blinds you for 1 minute; a Constitution save as each turn ends (DC 11
  or 15) stops it.

magic-items.robe-of-scintillating-colors.name: Robe of Scintillating Colors
magic-items.robe-of-scintillating-colors.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge make it dazzle until your next turn
  ends, with bright light to 30 ft and dim to 60 ft. Those who see you attack you with disadvantage.
  Those in the bright light as it starts make a DC 15 Wisdom save or are stunned for as long.
magic-items.robe-of-scintillating-colors.actions.dazzle.name: Dazzle

magic-items.robe-of-stars.name: Robe of Stars
magic-items.robe-of-stars.description: >-
  +1 to saves. It has 6 stars, one charge each, of which 1d6 return each day at dusk. An action and
  a star cast *magic missile* at 5th level. An action also takes you and your gear to the Astral
  Plane, or back to where you left.
magic-items.robe-of-stars.actions.magic-missile.name: Magic Missile, 5th level

magic-items.robe-of-the-archmagi.name: Robe of the Archmagi
magic-items.robe-of-the-archmagi.texts.attunedBy: a sorcerer, warlock or wizard
magic-items.robe-of-the-archmagi.description: >-
  Its color must match your alignment: white for good, gray for neutral, black for evil. Without
  armor your AC is 15 + Dexterity. You have advantage on saves against spells and other magic, and
  +2 to your spell save DC and spell attacks.

magic-items.robe-of-useful-items.name: Robe of Useful Items
magic-items.robe-of-useful-items.description: |-
  An action pulls off a patch, one charge each, which becomes the real thing. It has two each of a
  dagger, a lit bullseye lantern, a steel mirror, a 10-ft pole, 50 ft of rope and a sack, and 4d4
  others.

  | d100 | Patch |
  |---|---|
  | 1–8 | 100 gp in a bag |
  | 9–15 | A silver coffer worth 500 gp |
  | 16–22 | An iron door that fits an opening up to 10 ft square |
  | 23–30 | 10 gems worth 100 gp each |
  | 31–44 | A 24-ft ladder |
  | 45–51 | A riding horse with saddlebags |
  | 52–59 | A 10-ft pit |
  | 60–68 | 4 potions of healing |
  | 69–75 | A rowboat |
  | 76–83 | A spell scroll of 1st to 3rd level |
  | 84–90 | 2 mastiffs |
  | 91–96 | A window, 2 by 4 ft, through up to 2 ft of wall |
  | 97–100 | A portable ram |
magic-items.robe-of-useful-items.actions.pull.name: Pull off a patch

magic-items.rod-of-absorption.name: Rod of Absorption
magic-items.rod-of-absorption.description: |-
  While you hold it, a reaction cancels a spell aimed only at you and stores its level as charges.
  It can absorb 50 levels in its lifetime, and is found holding 1d10.

  Charges pay for your own spells as slots of that many levels, up to 5th and no higher than your
  own slots.
magic-items.rod-of-absorption.state.absorbed.name: Levels ever absorbed
magic-items.rod-of-absorption.options.level-1.name: 'Rod of Absorption: 1st level'
magic-items.rod-of-absorption.options.level-2.name: 'Rod of Absorption: 2nd level'
magic-items.rod-of-absorption.options.level-3.name: 'Rod of Absorption: 3rd level'
magic-items.rod-of-absorption.options.level-4.name: 'Rod of Absorption: 4th level'
magic-items.rod-of-absorption.options.level-5.name: 'Rod of Absorption: 5th level'
magic-items.rod-of-absorption.actions.absorb.name: Absorb a spell
magic-items.rod-of-absorption.actions.absorb.params.level.name: Spell level

magic-items.rod-of-alertness.name: Rod of Alertness
magic-items.rod-of-alertness.description: |-
  Held, it gives advantage on Perception and initiative, and casts *detect evil and good*, *detect
  magic*, *detect poison and disease* and *see invisibility* at will.

  Once between dawns, an action plants it for 10 minutes. In its 60 ft of bright light, you and your
  friends have +1 to AC and saves and sense where invisible foes are.
magic-items.rod-of-alertness.actions.cast.name: Cast a spell
magic-items.rod-of-alertness.actions.cast.steps.spell.prompt: Which spell?
magic-items.rod-of-alertness.actions.cast.options.detect-evil-and-good.name: Detect Evil and Good
magic-items.rod-of-alertness.actions.cast.options.detect-magic.name: Detect Magic
magic-items.rod-of-alertness.actions.cast.options.detect-poison-and-disease.name: >-
  Detect Poison and Disease
magic-items.rod-of-alertness.actions.cast.options.see-invisibility.name: See Invisibility
magic-items.rod-of-alertness.actions.aura.name: Protective aura

magic-items.rod-of-lordly-might.name: Rod of Lordly Might
magic-items.rod-of-lordly-might.description: |-
  A +3 mace. As a bonus action, its buttons make it a flame tongue, a +3 battleaxe, a +3 spear, a
  50-ft ladder that bears 4,000 lb, a ram (+10 to break through barriers), or a compass that also
  gives your depth or height.

  Each power works once between dawns, with a DC 17 save. The last two last 1 minute, with a new
  save as each turn ends.

  - **Drain Life** (on a hit, Constitution). 4d6 more necrotic damage, and you heal half of it.
  - **Paralyze** (on a hit, Strength).
  - **Terrify** (action, Wisdom). Frightens all you see within 30 ft.
magic-items.rod-of-lordly-might.actions.attack.name: Attack
magic-items.rod-of-lordly-might.actions.attack.params.form.name: Form
magic-items.rod-of-lordly-might.actions.attack.params.form.values.mace.name: Mace
magic-items.rod-of-lordly-might.actions.attack.params.form.values.flame.name: Flame tongue
magic-items.rod-of-lordly-might.actions.attack.params.form.values.axe.name: Battleaxe
magic-items.rod-of-lordly-might.actions.attack.params.form.values.spear.name: Spear
magic-items.rod-of-lordly-might.actions.attack.params.twoHanded.name: In two hands
magic-items.rod-of-lordly-might.actions.attack.params.targetAc.name: Target's AC
magic-items.rod-of-lordly-might.actions.attack.results.hit.name: Hit
magic-items.rod-of-lordly-might.actions.attack.results.miss.name: Miss
magic-items.rod-of-lordly-might.actions.attack.results.rolled.name: Rolled
magic-items.rod-of-lordly-might.actions.drain-life.name: Drain Life
magic-items.rod-of-lordly-might.actions.drain-life.steps.saved.prompt: >-
  Did it make a DC 17 Constitution save?
magic-items.rod-of-lordly-might.actions.drain-life.options.failed.name: It failed
magic-items.rod-of-lordly-might.actions.drain-life.options.passed.name: It saved
magic-items.rod-of-lordly-might.state.usedToday.values.drain-life.name: Drain Life
magic-items.rod-of-lordly-might.actions.paralyze.name: Paralyze
magic-items.rod-of-lordly-might.state.usedToday.values.paralyze.name: Paralyze
magic-items.rod-of-lordly-might.actions.terrify.name: Terrify
magic-items.rod-of-lordly-might.state.usedToday.values.terrify.name: Terrify

magic-items.rod-of-rulership.name: Rod of Rulership
magic-items.rod-of-rulership.description: >-
  Once between dawns, an action charms creatures you choose and see within 120 ft for 8 hours,
  unless they make a DC 15 Wisdom save. They treat you as a trusted leader until your side harms
  them or orders something against their nature.
magic-items.rod-of-rulership.actions.rule.name: Command obedience

magic-items.rod-of-security.name: Rod of Security
magic-items.rod-of-security.description: >-
  An action takes you and up to 199 willing creatures to a paradise with food and water, for up to
  200 days divided among you. Nobody ages there, and each hour heals as a Hit Die would. An action
  brings everyone back. It then rests for 10 days.
magic-items.rod-of-security.actions.travel.name: Enter the paradise

magic-items.rope-of-climbing.name: Rope of Climbing
magic-items.rope-of-climbing.description: >-
  60 ft of silk that bears 3,000 lb. An action animates it. Bonus actions then send its far end
  moving 10 ft a turn, or make it tie, untie, coil or knot itself. Knotted, it is 50 ft long and
  gives advantage to climb. It has AC 20 and 20 hit points, and regains 1 every 5 minutes.

magic-items.rope-of-entanglement.name: Rope of Entanglement
magic-items.rope-of-entanglement.description: >-
  An action restrains a creature within 20 ft, unless it makes a DC 15 Dexterity save. A bonus
  action releases it. Escape is an action and a DC 15 Strength or Dexterity check. The rope has AC
  20 and 20 hit points, and regains 1 every 5 minutes.
magic-items.rope-of-entanglement.actions.entangle.name: Entangle

magic-items.scarab-of-protection.name: Scarab of Protection
magic-items.scarab-of-protection.description: >-
  While you carry it, you have advantage on saves against spells. It has 12 charges, and crumbles
  with the last. A reaction and a charge turn a failed save against necromancy, or an undead
  creature's effect, into a success.
magic-items.scarab-of-protection.actions.protect.name: Pass a failed save

magic-items.scimitar-of-speed.name: Scimitar of Speed
magic-items.scimitar-of-speed.block: '*Weapon (scimitar)* · Very rare · Needs attunement'
magic-items.scimitar-of-speed.description: >-
  +2 to hit and to damage. Each turn, you can attack with it once as a bonus action.

magic-items.sharpness-coating.name: '{base} (oiled)'
magic-items.sharpness-coating.block: '*Coating*'
magic-items.sharpness-coating.description: >-
  Oil of Sharpness makes it magical, with +3 to hit and to damage, for 1 hour.

magic-items.shield-of-missile-attraction.name: Shield of Missile Attraction
magic-items.shield-of-missile-attraction.block: '*Armor (shield)* · Rare · Needs attunement'
magic-items.shield-of-missile-attraction.description: |-
  You resist damage from ranged weapon attacks.

  **Curse.** Once attuned, every ranged weapon attack aimed within 10 ft of you targets you instead,
  even without the shield, until *remove curse*.

magic-items.shield-plus-one.name: '{base} +1'
magic-items.shield-plus-one.block: '*Armor (shield)* · Uncommon'
magic-items.shield-plus-one.description: A further +1 AC while held.

magic-items.shield-plus-three.name: '{base} +3'
magic-items.shield-plus-three.block: '*Armor (shield)* · Very rare'
magic-items.shield-plus-three.description: A further +3 AC while held.

magic-items.shield-plus-two.name: '{base} +2'
magic-items.shield-plus-two.block: '*Armor (shield)* · Rare'
magic-items.shield-plus-two.description: A further +2 AC while held.

magic-items.slippers-of-spider-climbing.name: Slippers of Spider Climbing
magic-items.slippers-of-spider-climbing.description: >-
  You climb walls and ceilings at your walking speed with hands free, except where they are slick
  with ice or oil.

magic-items.sovereign-glue.name: Sovereign Glue
magic-items.sovereign-glue.description: >-
  It is found as 1d6 + 1 ounces, one charge each, in a jar lined with oil of slipperiness. An ounce
  covers 1 square foot and sets in 1 minute. Only universal solvent, oil of etherealness or *wish*
  parts the bond.
magic-items.sovereign-glue.actions.glue.name: Use an ounce

magic-items.spell-scroll-level-0.name: Spell Scroll (cantrip)
magic-items.spell-scroll-level-0.description: >-
  One cantrip, cast with DC 13 and +5 to hit and no material components. The spell must be on your
  class's list, and casting it destroys the scroll.
magic-items.spell-scroll-level-0.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-0.options.read.name: Read the scroll

magic-items.spell-scroll-level-1.name: Spell Scroll (1st level)
magic-items.spell-scroll-level-1.description: |-
  One 1st-level spell, cast with DC 13 and +5 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 1st-level spells,
  first make a DC 11 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 11 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-1.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-1.options.read.name: Read the scroll

magic-items.spell-scroll-level-2.name: Spell Scroll (2nd level)
magic-items.spell-scroll-level-2.description: |-
  One 2nd-level spell, cast with DC 13 and +5 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 2nd-level spells,
  first make a DC 12 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 12 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-2.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-2.options.read.name: Read the scroll

magic-items.spell-scroll-level-3.name: Spell Scroll (3rd level)
magic-items.spell-scroll-level-3.description: |-
  One 3rd-level spell, cast with DC 15 and +7 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 3rd-level spells,
  first make a DC 13 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 13 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-3.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-3.options.read.name: Read the scroll

magic-items.spell-scroll-level-4.name: Spell Scroll (4th level)
magic-items.spell-scroll-level-4.description: |-
  One 4th-level spell, cast with DC 15 and +7 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 4th-level spells,
  first make a DC 14 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 14 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-4.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-4.options.read.name: Read the scroll

magic-items.spell-scroll-level-5.name: Spell Scroll (5th level)
magic-items.spell-scroll-level-5.description: |-
  One 5th-level spell, cast with DC 17 and +9 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 5th-level spells,
  first make a DC 15 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 15 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-5.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-5.options.read.name: Read the scroll

magic-items.spell-scroll-level-6.name: Spell Scroll (6th level)
magic-items.spell-scroll-level-6.description: |-
  One 6th-level spell, cast with DC 17 and +9 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 6th-level spells,
  first make a DC 16 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 16 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-6.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-6.options.read.name: Read the scroll

magic-items.spell-scroll-level-7.name: Spell Scroll (7th level)
magic-items.spell-scroll-level-7.description: |-
  One 7th-level spell, cast with DC 18 and +10 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 7th-level spells,
  first make a DC 17 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 17 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-7.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-7.options.read.name: Read the scroll

magic-items.spell-scroll-level-8.name: Spell Scroll (8th level)
magic-items.spell-scroll-level-8.description: |-
  One 8th-level spell, cast with DC 18 and +10 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 8th-level spells,
  first make a DC 18 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 18 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-8.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-8.options.read.name: Read the scroll

magic-items.spell-scroll-level-9.name: Spell Scroll (9th level)
magic-items.spell-scroll-level-9.description: |-
  One 9th-level spell, cast with DC 19 and +11 to hit and no material components. The spell must be
  on your class's list, and casting it destroys the scroll. If you can't yet cast 9th-level spells,
  first make a DC 19 check with your spellcasting ability; failure wastes it.

  A wizard copies it into a spellbook on a DC 19 Arcana check, which destroys it either way.
magic-items.spell-scroll-level-9.choices.spell.prompt: Spell on the scroll
magic-items.spell-scroll-level-9.options.read.name: Read the scroll

magic-items.spellguard-shield.name: Spellguard Shield
magic-items.spellguard-shield.block: '*Armor (shield)* · Very rare · Needs attunement'
magic-items.spellguard-shield.description: >-
  You have advantage on saves against spells and other magic. Spell attacks on you have
  disadvantage.

magic-items.sphere-of-annihilation.name: Sphere of Annihilation
magic-items.sphere-of-annihilation.description: |-
  A hovering 2-ft hole in reality that destroys all matter it engulfs, except artifacts. A creature
  in its path makes a DC 13 Dexterity save or takes 4d10 force damage.

  Within 60 ft, an action and a DC 25 Arcana check move it 5 ft per point of Intelligence modifier
  (at least 5). Failure draws it 10 ft toward you. Taking it from another is an Arcana contest.

  If it meets a portal or extradimensional space, roll d100: 1–50 destroys it, 51–85 it passes
  through, and 86–100 sends everything within 180 ft to a random plane.
magic-items.sphere-of-annihilation.actions.control.name: Control
magic-items.sphere-of-annihilation.actions.touch.name: Touch a creature

magic-items.staff-of-charming.name: Staff of Charming
magic-items.staff-of-charming.block: >-
  *Staff (on a quarterstaff)* · Rare · Needs attunement by a bard, cleric, druid, sorcerer, warlock
  or wizard
magic-items.staff-of-charming.description: |-
  An action and the charges shown cast a spell with your own DC: *charm person* (1), *command* (1),
  *comprehend languages* (1).

  Once between dawns, turn a failed save against an enchantment aimed only at you into a success.
  After any such success, a reaction and a charge turn the spell on its caster.

  10 charges, of which 1d8 + 2 return at dawn. After the last is spent, a 1 on a d20 ends its magic.
magic-items.staff-of-charming.actions.cast.name: Cast a spell
magic-items.staff-of-charming.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-charming.actions.cast.options.charm-person.name: Charm Person (1 charge)
magic-items.staff-of-charming.actions.cast.options.command.name: Command (1 charge)
magic-items.staff-of-charming.actions.cast.options.comprehend-languages.name: >-
  Comprehend Languages (1 charge)
magic-items.staff-of-charming.actions.resist.name: Resist an enchantment
magic-items.staff-of-charming.state.usedToday.values.resist.name: Resist an enchantment
magic-items.staff-of-charming.actions.reflect.name: Reflect an enchantment

magic-items.staff-of-fire.name: Staff of Fire
magic-items.staff-of-fire.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement by a druid, sorcerer, warlock or wizard
magic-items.staff-of-fire.description: |-
  You resist fire damage while holding it. An action and the charges shown cast a spell with your
  own DC: *burning hands* (1), *fireball* (3), *wall of fire* (4).

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.staff-of-fire.actions.cast.name: Cast a spell
magic-items.staff-of-fire.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-fire.actions.cast.options.burning-hands.name: Burning Hands (1 charge)
magic-items.staff-of-fire.actions.cast.options.fireball.name: Fireball (3 charges)
magic-items.staff-of-fire.actions.cast.options.wall-of-fire.name: Wall of Fire (4 charges)

magic-items.staff-of-frost.name: Staff of Frost
magic-items.staff-of-frost.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement by a druid, sorcerer, warlock or wizard
magic-items.staff-of-frost.description: |-
  You resist cold damage while holding it. An action and the charges shown cast a spell with your
  own DC: *fog cloud* (1), *ice storm* (4), *wall of ice* (4), *cone of cold* (5).

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.staff-of-frost.actions.cast.name: Cast a spell
magic-items.staff-of-frost.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-frost.actions.cast.options.fog-cloud.name: Fog Cloud (1 charge)
magic-items.staff-of-frost.actions.cast.options.ice-storm.name: Ice Storm (4 charges)
magic-items.staff-of-frost.actions.cast.options.wall-of-ice.name: Wall of Ice (4 charges)
magic-items.staff-of-frost.actions.cast.options.cone-of-cold.name: Cone of Cold (5 charges)

magic-items.staff-of-healing.name: Staff of Healing
magic-items.staff-of-healing.block: >-
  *Staff (on a quarterstaff)* · Rare · Needs attunement by a bard, cleric or druid
magic-items.staff-of-healing.description: |-
  An action and the charges shown cast a spell with your own modifier: *cure wounds* (1 per level,
  up to 4), *lesser restoration* (2), *mass cure wounds* (5).

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.staff-of-healing.actions.cure-wounds.name: Cure Wounds
magic-items.staff-of-healing.actions.cure-wounds.params.charges.name: Charges
magic-items.staff-of-healing.actions.cure-wounds.params.charges.description: >-
  One casts it at 1st level, and each further one adds a level.
magic-items.staff-of-healing.actions.lesser-restoration.name: Lesser Restoration (2 charges)
magic-items.staff-of-healing.actions.mass-cure-wounds.name: Mass Cure Wounds (5 charges)

magic-items.staff-of-power.name: Staff of Power
magic-items.staff-of-power.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement by a sorcerer, warlock or wizard
magic-items.staff-of-power.description: |-
  +2 to hit and to damage. Held, it gives +2 to AC, saves and spell attacks. On a melee hit, a
  charge adds 1d6 force damage.

  An action and the charges shown cast a spell with your own DC: *magic missile* (1), *ray of
  enfeeblement* (1), *levitate* (2), *cone of cold* (5), *fireball* at 5th level (5), *hold monster*
  (5), *lightning bolt* at 5th level (5), *wall of force* (5), *globe of invulnerability* (6).

  20 charges, of which 2d8 + 4 return at dawn. After the last is spent, roll a d20: a 1 leaves a
  plain +2 staff, and a 20 restores 1d8 + 2.

  **Retributive strike.** An action breaks it. Half the time you are flung to a random plane;
  otherwise you take 16 force damage per charge left. Others take 8 per charge within 10 ft, 6
  within 20 ft or 4 within 30 ft, or half on a DC 17 Dexterity save.
magic-items.staff-of-power.options.strike.name: Power Strike (1 charge)
magic-items.staff-of-power.actions.cast.name: Cast a spell
magic-items.staff-of-power.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-power.actions.cast.options.magic-missile.name: Magic Missile (1 charge)
magic-items.staff-of-power.actions.cast.options.ray-of-enfeeblement.name: >-
  Ray of Enfeeblement (1 charge)
magic-items.staff-of-power.actions.cast.options.levitate.name: Levitate (2 charges)
magic-items.staff-of-power.actions.cast.options.cone-of-cold.name: Cone of Cold (5 charges)
magic-items.staff-of-power.actions.cast.options.fireball.name: Fireball, 5th level (5 charges)
magic-items.staff-of-power.actions.cast.options.hold-monster.name: Hold Monster (5 charges)
magic-items.staff-of-power.actions.cast.options.lightning-bolt.name: >-
  Lightning Bolt, 5th level (5 charges)
magic-items.staff-of-power.actions.cast.options.wall-of-force.name: Wall of Force (5 charges)
magic-items.staff-of-power.actions.cast.options.globe-of-invulnerability.name: >-
  Globe of Invulnerability (6 charges)
magic-items.staff-of-power.actions.retributive-strike.name: Retributive strike
magic-items.staff-of-power.actions.retributive-strike.steps.confirm.prompt: Destroy the staff?
magic-items.staff-of-power.actions.retributive-strike.options.keep.name: Keep it
magic-items.staff-of-power.actions.retributive-strike.options.snap.name: Break it
magic-items.staff-of-power.actions.retributive-strike.steps.escape.name: Escape on 50 or less
magic-items.staff-of-power.actions.retributive-strike.participants.near.name: Within 10 ft
magic-items.staff-of-power.actions.retributive-strike.participants.middle.name: 11 to 20 ft
magic-items.staff-of-power.actions.retributive-strike.participants.far.name: 21 to 30 ft
magic-items.staff-of-power.actions.retributive-strike.results.kept.name: The staff stays whole
magic-items.staff-of-power.actions.retributive-strike.results.caught.name: Caught in the blast
magic-items.staff-of-power.actions.retributive-strike.results.escaped.name: Flung to another plane

magic-items.staff-of-striking.name: Staff of Striking
magic-items.staff-of-striking.block: '*Staff (on a quarterstaff)* · Very rare · Needs attunement'
magic-items.staff-of-striking.description: |-
  +3 to hit and to damage. On a melee hit, spend up to 3 charges for 1d6 more force damage each.

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 ends its magic.
magic-items.staff-of-striking.options.strike-one.name: 1d6 force (1 charge)
magic-items.staff-of-striking.options.strike-two.name: 2d6 force (2 charges)
magic-items.staff-of-striking.options.strike-three.name: 3d6 force (3 charges)

magic-items.staff-of-swarming-insects.name: Staff of Swarming Insects
magic-items.staff-of-swarming-insects.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement by a bard, cleric, druid, sorcerer,
  warlock or wizard
magic-items.staff-of-swarming-insects.description: |-
  An action and the charges shown cast a spell with your own DC: *giant insect* (4), *insect plague*
  (5).

  An action and a charge raise a 30-ft cloud of insects that follows you for 10 minutes and heavily
  obscures the area for everyone else. A 10 mph wind scatters it.

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.staff-of-swarming-insects.actions.giant-insect.name: Giant Insect (4 charges)
magic-items.staff-of-swarming-insects.actions.insect-plague.name: Insect Plague (5 charges)
magic-items.staff-of-swarming-insects.actions.cloud.name: Insect cloud

magic-items.staff-of-the-magi.name: Staff of the Magi
magic-items.staff-of-the-magi.block: >-
  *Staff (on a quarterstaff)* · Legendary · Needs attunement by a sorcerer, warlock or wizard
magic-items.staff-of-the-magi.description: |-
  +2 to hit and to damage. Held, it gives +2 to spell attacks and advantage on saves against spells.
  A reaction absorbs a spell aimed only at you, for charges equal to its level; passing 50 sets off
  the retributive strike.

  An action and the charges shown cast a spell with your own DC: *flaming sphere* (2),
  *invisibility* (2), *knock* (2), *web* (2), *dispel magic* (3), *ice storm* (4), *wall of fire*
  (4), *passwall* (5), *telekinesis* (5), *conjure elemental* (7), *fireball* at 7th level (7),
  *lightning bolt* at 7th level (7), *plane shift* (7). These cost nothing: *arcane lock*, *detect
  magic*, *enlarge/reduce*, *light*, *mage hand*, *protection from evil and good*.

  50 charges, of which 4d6 + 2 return at dawn. After the last is spent, a 20 on a d20 restores
  1d12 + 1.

  **Retributive strike.** An action breaks it. Half the time you are flung to a random plane;
  otherwise you take 16 force damage per charge left. Others take 8 per charge within 10 ft, 6
  within 20 ft or 4 within 30 ft, or half on a DC 17 Dexterity save.
magic-items.staff-of-the-magi.actions.cast.name: Cast a spell
magic-items.staff-of-the-magi.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-the-magi.actions.cast.options.arcane-lock.name: Arcane Lock
magic-items.staff-of-the-magi.actions.cast.options.detect-magic.name: Detect Magic
magic-items.staff-of-the-magi.actions.cast.options.enlarge-reduce.name: Enlarge/Reduce
magic-items.staff-of-the-magi.actions.cast.options.light.name: Light
magic-items.staff-of-the-magi.actions.cast.options.mage-hand.name: Mage Hand
magic-items.staff-of-the-magi.actions.cast.options.protection-from-evil-and-good.name: >-
  Protection from Evil and Good
magic-items.staff-of-the-magi.actions.cast.options.flaming-sphere.name: Flaming Sphere (2 charges)
magic-items.staff-of-the-magi.actions.cast.options.invisibility.name: Invisibility (2 charges)
magic-items.staff-of-the-magi.actions.cast.options.knock.name: Knock (2 charges)
magic-items.staff-of-the-magi.actions.cast.options.web.name: Web (2 charges)
magic-items.staff-of-the-magi.actions.cast.options.dispel-magic.name: Dispel Magic (3 charges)
magic-items.staff-of-the-magi.actions.cast.options.ice-storm.name: Ice Storm (4 charges)
magic-items.staff-of-the-magi.actions.cast.options.wall-of-fire.name: Wall of Fire (4 charges)
magic-items.staff-of-the-magi.actions.cast.options.passwall.name: Passwall (5 charges)
magic-items.staff-of-the-magi.actions.cast.options.telekinesis.name: Telekinesis (5 charges)
magic-items.staff-of-the-magi.actions.cast.options.conjure-elemental.name: >-
  Conjure Elemental (7 charges)
magic-items.staff-of-the-magi.actions.cast.options.fireball.name: Fireball, 7th level (7 charges)
magic-items.staff-of-the-magi.actions.cast.options.lightning-bolt.name: >-
  Lightning Bolt, 7th level (7 charges)
magic-items.staff-of-the-magi.actions.cast.options.plane-shift.name: Plane Shift (7 charges)
magic-items.staff-of-the-magi.actions.absorb.name: Absorb a spell
magic-items.staff-of-the-magi.actions.absorb.params.level.name: Spell level
magic-items.staff-of-the-magi.actions.absorb.results.absorbed.name: Absorbed
magic-items.staff-of-the-magi.actions.absorb.results.overloaded.name: >-
  Overloaded: make the retributive strike
magic-items.staff-of-the-magi.actions.retributive-strike.name: Retributive strike
magic-items.staff-of-the-magi.actions.retributive-strike.steps.confirm.prompt: Destroy the staff?
magic-items.staff-of-the-magi.actions.retributive-strike.options.keep.name: Keep it
magic-items.staff-of-the-magi.actions.retributive-strike.options.snap.name: Break it
magic-items.staff-of-the-magi.actions.retributive-strike.steps.escape.name: Escape on 50 or less
magic-items.staff-of-the-magi.actions.retributive-strike.participants.near.name: Within 10 ft
magic-items.staff-of-the-magi.actions.retributive-strike.participants.middle.name: 11 to 20 ft
magic-items.staff-of-the-magi.actions.retributive-strike.participants.far.name: 21 to 30 ft
magic-items.staff-of-the-magi.actions.retributive-strike.results.kept.name: The staff stays whole
magic-items.staff-of-the-magi.actions.retributive-strike.results.caught.name: Caught in the blast
magic-items.staff-of-the-magi.actions.retributive-strike.results.escaped.name: >-
  Flung to another plane

magic-items.staff-of-the-python.name: Staff of the Python
magic-items.staff-of-the-python.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement by a cleric, druid or warlock
magic-items.staff-of-the-python.description: >-
  An action throws it up to 10 ft, where it becomes a giant constrictor snake with its own
  initiative. You command it by thought within 60 ft. A bonus action turns it back and heals it. If
  the snake dies, the staff is destroyed.

magic-items.staff-of-the-woodlands.name: Staff of the Woodlands
magic-items.staff-of-the-woodlands.block: >-
  *Staff (on a quarterstaff)* · Rare · Needs attunement by a druid
magic-items.staff-of-the-woodlands.description: |-
  +2 to hit and to damage. Held, it gives +2 to spell attacks.

  An action and the charges shown cast a spell with your own DC: *animal friendship* (1), *speak
  with animals* (1), *barkskin* (2), *locate animals or plants* (2), *speak with plants* (3),
  *awaken* (5), *wall of thorns* (6). *Pass without trace* costs nothing.

  An action and a charge plant it as a 60-ft tree, until you touch it and use another action.

  10 charges, of which 1d6 + 4 return at dawn. After the last is spent, a 1 on a d20 ends its magic.
magic-items.staff-of-the-woodlands.actions.cast.name: Cast a spell
magic-items.staff-of-the-woodlands.actions.cast.steps.spell.prompt: Which spell?
magic-items.staff-of-the-woodlands.actions.cast.options.pass-without-trace.name: Pass without Trace
magic-items.staff-of-the-woodlands.actions.cast.options.animal-friendship.name: >-
  Animal Friendship (1 charge)
magic-items.staff-of-the-woodlands.actions.cast.options.speak-with-animals.name: >-
  Speak with Animals (1 charge)
magic-items.staff-of-the-woodlands.actions.cast.options.barkskin.name: Barkskin (2 charges)
magic-items.staff-of-the-woodlands.actions.cast.options.locate-animals-or-plants.name: >-
  Locate Animals or Plants (2 charges)
magic-items.staff-of-the-woodlands.actions.cast.options.speak-with-plants.name: >-
  Speak with Plants (3 charges)
magic-items.staff-of-the-woodlands.actions.cast.options.awaken.name: Awaken (5 charges)
magic-items.staff-of-the-woodlands.actions.cast.options.wall-of-thorns.name: >-
  Wall of Thorns (6 charges)
magic-items.staff-of-the-woodlands.actions.tree.name: Tree form

magic-items.staff-of-thunder-and-lightning.name: Staff of Thunder and Lightning
magic-items.staff-of-thunder-and-lightning.block: >-
  *Staff (on a quarterstaff)* · Very rare · Needs attunement
magic-items.staff-of-thunder-and-lightning.description: |-
  +2 to hit and to damage. Each power works once between dawns, and saves are DC 17.

  - **Lightning.** A melee hit deals 2d6 more lightning damage.
  - **Thunder.** A melee hit stuns until your next turn ends; a Constitution save negates.
  - **Lightning Strike** (action). A 120-ft line deals 9d6 lightning damage, or half on a Dexterity
    save.
  - **Thunderclap** (action). Others within 60 ft take 2d6 thunder damage and are deafened for 1
    minute; a Constitution save means half damage only.
  - **Thunder and Lightning** (action). The last two at once, using up neither.
magic-items.staff-of-thunder-and-lightning.state.usedToday.values.lightning.name: Lightning
magic-items.staff-of-thunder-and-lightning.state.usedToday.values.thunder.name: Thunder
magic-items.staff-of-thunder-and-lightning.options.lightning.name: Lightning
magic-items.staff-of-thunder-and-lightning.options.thunder.name: Thunder
magic-items.staff-of-thunder-and-lightning.options.both.name: Both Lightning and Thunder
magic-items.staff-of-thunder-and-lightning.actions.lightning-strike.name: Lightning Strike
magic-items.staff-of-thunder-and-lightning.state.usedToday.values.lightning-strike.name: >-
  Lightning Strike
magic-items.staff-of-thunder-and-lightning.actions.thunderclap.name: Thunderclap
magic-items.staff-of-thunder-and-lightning.state.usedToday.values.thunderclap.name: Thunderclap
magic-items.staff-of-thunder-and-lightning.actions.thunder-and-lightning.name: Thunder and Lightning
magic-items.staff-of-thunder-and-lightning.actions.thunder-and-lightning.participants.both.name: >-
  In the line, within 60 ft
magic-items.staff-of-thunder-and-lightning.actions.thunder-and-lightning.participants.line.name: >-
  Farther down the line
magic-items.staff-of-thunder-and-lightning.actions.thunder-and-lightning.participants.near.name: >-
  Elsewhere within 60 ft
magic-items.staff-of-thunder-and-lightning.state.usedToday.values.thunder-and-lightning.name: >-
  Thunder and Lightning

magic-items.staff-of-withering.name: Staff of Withering
magic-items.staff-of-withering.block: >-
  *Staff (on a quarterstaff)* · Rare · Needs attunement by a cleric, druid or warlock
magic-items.staff-of-withering.description: >-
  3 charges, of which 1d3 return at dawn. On a hit, a charge deals 2d10 more necrotic damage. Unless
  it makes a DC 15 Constitution save, the target also has disadvantage on Strength and Constitution
  checks and saves for 1 hour.
magic-items.staff-of-withering.options.wither.name: Wither (1 charge)

magic-items.stone-of-controlling-earth-elementals.name: Stone of Controlling Earth Elementals
magic-items.stone-of-controlling-earth-elementals.description: >-
  Once between dawns, while it is on the ground, an action summons an earth elemental as *conjure
  elemental* does.
magic-items.stone-of-controlling-earth-elementals.actions.summon.name: Summon the elemental

magic-items.stone-of-good-luck.name: Stone of Good Luck (Luckstone)
magic-items.stone-of-good-luck.description: >-
  While you carry it, you have +1 to ability checks and saves.

magic-items.sun-blade.name: Sun Blade
magic-items.sun-blade.block: '*Weapon (longsword)* · Rare · Needs attunement'
magic-items.sun-blade.description: >-
  A hilt whose blade of light comes and goes as a bonus action. It is a +2 finesse longsword that
  deals radiant damage, 1d8 more to undead. Shortsword proficiency serves for it. It sheds sunlight,
  bright to 15 ft and dim for as far again; an action changes that by 5 ft, between 10 and 30.

magic-items.sword-of-life-stealing.name: '{base} of Life Stealing'
magic-items.sword-of-life-stealing.block: '*Weapon (any sword)* · Rare · Needs attunement'
magic-items.sword-of-life-stealing.description: >-
  A natural 20 deals 3d6 more necrotic damage, and you gain as many temporary hit points. Constructs
  and undead are unaffected.
magic-items.sword-of-life-stealing.options.drain.name: Steal life

magic-items.sword-of-sharpness.name: '{base} of Sharpness'
magic-items.sword-of-sharpness.block: '*Weapon (any slashing sword)* · Very rare · Needs attunement'
magic-items.sword-of-sharpness.description: >-
  Its damage dice are maximized against objects. A natural 20 against a creature deals 4d6 more
  slashing damage, and a 20 on a second d20 cuts off a limb. On command it sheds bright light to 10
  ft, dim to 20 ft.
magic-items.sword-of-sharpness.followUps.sever.name: Roll to sever a limb
magic-items.sword-of-sharpness.actions.sever.name: Roll to sever a limb
magic-items.sword-of-sharpness.actions.sever.steps.sever.name: Sever
magic-items.sword-of-sharpness.actions.sever.results.severed.name: A limb comes off
magic-items.sword-of-sharpness.actions.sever.results.whole.name: No limb is lost

magic-items.sword-of-wounding.name: '{base} of Wounding'
magic-items.sword-of-wounding.block: '*Weapon (any sword)* · Rare · Needs attunement'
magic-items.sword-of-wounding.description: >-
  Only a rest heals its damage. Once a turn, a hit can also wound. As its turn starts, a creature
  takes 1d4 necrotic damage per wound, then ends them all on a DC 15 Constitution save. An action
  and a DC 15 Medicine check also ends them.
magic-items.sword-of-wounding.options.wound.name: Wound it (once a turn)

magic-items.talisman-of-pure-good.name: Talisman of Pure Good
magic-items.talisman-of-pure-good.texts.attunedBy: a creature of good alignment
magic-items.talisman-of-pure-good.description: |-
  Touching it, or ending a turn with it, deals 6d6 radiant damage to a neutral creature and 8d6 to
  an evil one. For a good cleric or paladin it is a holy symbol that gives +2 to spell attacks.

  It has 7 charges, and is destroyed with the last. An action and a charge open a chasm under an
  evil creature on the ground within 120 ft, destroying it unless it makes a DC 20 Dexterity save.
magic-items.talisman-of-pure-good.actions.fissure.name: Open a fissure

magic-items.talisman-of-the-sphere.name: Talisman of the Sphere
magic-items.talisman-of-the-sphere.description: >-
  Held, it doubles your proficiency bonus on Arcana checks to control a sphere of annihilation. If
  you start a turn in control, an action moves the sphere 10 ft, plus 10 per point of Intelligence
  modifier.

magic-items.talisman-of-ultimate-evil.name: Talisman of Ultimate Evil
magic-items.talisman-of-ultimate-evil.texts.attunedBy: a creature of evil alignment
magic-items.talisman-of-ultimate-evil.description: |-
  Touching it, or ending a turn with it, deals 6d6 necrotic damage to a neutral creature and 8d6 to
  a good one. For an evil cleric or paladin it is a holy symbol that gives +2 to spell attacks.

  It has 6 charges, and is destroyed with the last. An action and a charge open a chasm under a good
  creature on the ground within 120 ft, destroying it unless it makes a DC 20 Dexterity save.
magic-items.talisman-of-ultimate-evil.actions.fissure.name: Open a fissure

magic-items.tome-of-clear-thought.name: Tome of Clear Thought
magic-items.tome-of-clear-thought.description: >-
  48 hours of study within 6 days raise your Intelligence and its maximum by 2, for good. The book
  is then inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.tome-of-leadership-and-influence.name: Tome of Leadership and Influence
magic-items.tome-of-leadership-and-influence.description: >-
  48 hours of study within 6 days raise your Charisma and its maximum by 2, for good. The book is
  then inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.tome-of-understanding.name: Tome of Understanding
magic-items.tome-of-understanding.description: >-
  48 hours of study within 6 days raise your Wisdom and its maximum by 2, for good. The book is then
  inert for a century. Keep it on the sheet, which takes the increase from it.

magic-items.trident-of-fish-command.name: Trident of Fish Command
magic-items.trident-of-fish-command.block: '*Weapon (trident)* · Uncommon · Needs attunement'
magic-items.trident-of-fish-command.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge cast *dominate beast* (DC 15) on a
  beast born to swim.
magic-items.trident-of-fish-command.actions.dominate-beast.name: Dominate Beast

magic-items.universal-solvent.name: Universal Solvent
magic-items.universal-solvent.description: >-
  An action pours it out and dissolves 1 square foot of any adhesive, even sovereign glue.
magic-items.universal-solvent.actions.pour.name: Pour

magic-items.vicious-weapon.name: Vicious {base}
magic-items.vicious-weapon.block: '*Weapon (any)* · Rare'
magic-items.vicious-weapon.description: A natural 20 deals 2d6 more damage.

magic-items.vorpal-sword.name: Vorpal {base}
magic-items.vorpal-sword.block: '*Weapon (any slashing sword)* · Legendary · Needs attunement'
magic-items.vorpal-sword.description: >-
  +3 to hit and to damage, and it ignores resistance to slashing. A natural 20 cuts off a head,
  which usually kills. A creature that is immune to slashing, has legendary actions, needs no head
  or is too big takes 6d8 more slashing damage instead.
magic-items.vorpal-sword.options.behead.name: Cut off its head
magic-items.vorpal-sword.options.cleave.name: "It can't be beheaded: 6d8 more damage"

magic-items.wand-of-binding.name: Wand of Binding
magic-items.wand-of-binding.texts.attunedBy: a spellcaster
magic-items.wand-of-binding.description: |-
  An action casts *hold person* (2 charges) or *hold monster* (5), at DC 17. A charge gives
  advantage on a check to escape a grapple or, as a reaction, on a save against being paralyzed or
  restrained.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-binding.actions.hold-person.name: Hold Person (2 charges)
magic-items.wand-of-binding.actions.hold-monster.name: Hold Monster (5 charges)
magic-items.wand-of-binding.actions.escape.name: Assisted escape
magic-items.wand-of-binding.actions.escape.params.roll.name: Roll
magic-items.wand-of-binding.actions.escape.params.roll.values.athletics.name: Athletics
magic-items.wand-of-binding.actions.escape.params.roll.values.acrobatics.name: Acrobatics
magic-items.wand-of-binding.actions.escape.params.roll.values.str.name: Strength save
magic-items.wand-of-binding.actions.escape.params.roll.values.dex.name: Dexterity save
magic-items.wand-of-binding.actions.escape.params.roll.values.con.name: Constitution save
magic-items.wand-of-binding.actions.escape.params.roll.values.int.name: Intelligence save
magic-items.wand-of-binding.actions.escape.params.roll.values.wis.name: Wisdom save
magic-items.wand-of-binding.actions.escape.params.roll.values.cha.name: Charisma save

magic-items.wand-of-enemy-detection.name: Wand of Enemy Detection
magic-items.wand-of-enemy-detection.description: |-
  An action and a charge give you the direction of the nearest hostile creature within 60 ft, for 1
  minute while you hold it. It finds hidden, disguised, invisible and ethereal ones too.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-enemy-detection.actions.detect.name: Detect enemies

magic-items.wand-of-fear.name: Wand of Fear
magic-items.wand-of-fear.description: |-
  An action and a charge cast *command* (DC 15) to flee or grovel. Two charges frighten all in a
  60-ft cone for 1 minute, unless they make a DC 15 Wisdom save. A frightened creature must flee
  from you, takes no reactions, and repeats the save as each of its turns ends.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-fear.actions.command.name: Command
magic-items.wand-of-fear.actions.cone.name: Cone of fear (2 charges)

magic-items.wand-of-fireballs.name: Wand of Fireballs
magic-items.wand-of-fireballs.texts.attunedBy: a spellcaster
magic-items.wand-of-fireballs.description: |-
  An action and a charge cast *fireball* (DC 15) at 3rd level. Each further charge adds a level.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-fireballs.actions.fireball.name: Fireball
magic-items.wand-of-fireballs.actions.fireball.params.charges.name: Charges
magic-items.wand-of-fireballs.actions.fireball.params.charges.description: >-
  One casts it at 3rd level, and each further one adds a level.

magic-items.wand-of-lightning-bolts.name: Wand of Lightning Bolts
magic-items.wand-of-lightning-bolts.texts.attunedBy: a spellcaster
magic-items.wand-of-lightning-bolts.description: |-
  An action and a charge cast *lightning bolt* (DC 15) at 3rd level. Each further charge adds a
  level.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-lightning-bolts.actions.lightning-bolt.name: Lightning Bolt
magic-items.wand-of-lightning-bolts.actions.lightning-bolt.params.charges.name: Charges
magic-items.wand-of-lightning-bolts.actions.lightning-bolt.params.charges.description: >-
  One casts it at 3rd level, and each further one adds a level.

magic-items.wand-of-magic-detection.name: Wand of Magic Detection
magic-items.wand-of-magic-detection.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge cast *detect magic*.
magic-items.wand-of-magic-detection.actions.detect-magic.name: Detect Magic

magic-items.wand-of-magic-missiles.name: Wand of Magic Missiles
magic-items.wand-of-magic-missiles.description: |-
  An action and a charge cast *magic missile* at 1st level. Each further charge adds a level.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-magic-missiles.actions.magic-missile.name: Magic Missile
magic-items.wand-of-magic-missiles.actions.magic-missile.params.charges.name: Charges
magic-items.wand-of-magic-missiles.actions.magic-missile.params.charges.description: >-
  One casts it at 1st level, and each further one adds a level.

magic-items.wand-of-paralysis.name: Wand of Paralysis
magic-items.wand-of-paralysis.texts.attunedBy: a spellcaster
magic-items.wand-of-paralysis.description: |-
  An action and a charge paralyze a creature within 60 ft for 1 minute, unless it makes a DC 15
  Constitution save. It saves again as each of its turns ends.

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-paralysis.actions.ray.name: Paralyzing ray

magic-items.wand-of-polymorph.name: Wand of Polymorph
magic-items.wand-of-polymorph.texts.attunedBy: a spellcaster
magic-items.wand-of-polymorph.description: |-
  An action and a charge cast *polymorph* (DC 15).

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-polymorph.actions.polymorph.name: Polymorph

magic-items.wand-of-secrets.name: Wand of Secrets
magic-items.wand-of-secrets.description: >-
  3 charges, of which 1d3 return at dawn. An action and a charge point it at the nearest secret door
  or trap within 30 ft.
magic-items.wand-of-secrets.actions.search.name: Find a secret

magic-items.wand-of-the-war-mage-plus-one.name: Wand of the War Mage +1
magic-items.wand-of-the-war-mage-plus-one.texts.attunedBy: a spellcaster
magic-items.wand-of-the-war-mage-plus-one.description: >-
  While you hold it, your spell attacks gain +1 and ignore half cover.

magic-items.wand-of-the-war-mage-plus-three.name: Wand of the War Mage +3
magic-items.wand-of-the-war-mage-plus-three.texts.attunedBy: a spellcaster
magic-items.wand-of-the-war-mage-plus-three.description: >-
  While you hold it, your spell attacks gain +3 and ignore half cover.

magic-items.wand-of-the-war-mage-plus-two.name: Wand of the War Mage +2
magic-items.wand-of-the-war-mage-plus-two.texts.attunedBy: a spellcaster
magic-items.wand-of-the-war-mage-plus-two.description: >-
  While you hold it, your spell attacks gain +2 and ignore half cover.

magic-items.wand-of-web.name: Wand of Web
magic-items.wand-of-web.texts.attunedBy: a spellcaster
magic-items.wand-of-web.description: |-
  An action and a charge cast *web* (DC 15).

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-web.actions.web.name: Web

magic-items.wand-of-wonder.name: Wand of Wonder
magic-items.wand-of-wonder.texts.attunedBy: a spellcaster
magic-items.wand-of-wonder.description: |-
  An action and a charge aim it at a creature, object or point within 120 ft. Roll d100. Saves are
  DC 15, spells reach 120 ft, and areas center on the target.

  | d100 | Effect |
  |---|---|
  | 1–5 | Slow |
  | 6–10 | Faerie fire |
  | 11–15 | You are stunned until your next turn starts |
  | 16–20 | Gust of wind |
  | 21–25 | Detect thoughts; with no creature targeted, you take 1d6 psychic damage |
  | 26–30 | Stinking cloud |
  | 31–33 | Rain lightly obscures a 60-ft radius until your next turn |
  | 34–36 | A wild animal appears (d4: 1 rhinoceros, 2 elephant, 3–4 rat) |
  | 37–46 | Lightning bolt |
  | 47–49 | Butterflies heavily obscure a 30-ft radius for 10 minutes |
  | 50–53 | The target is enlarged, or you are if it can't be |
  | 54–58 | Darkness |
  | 59–62 | Grass sprouts in a 60-ft radius, or grows tenfold for 1 minute |
  | 63–65 | A loose object up to 10 ft across vanishes into the Ethereal Plane |
  | 66–69 | You are reduced, as by enlarge/reduce |
  | 70–79 | Fireball |
  | 80–84 | Invisibility on yourself |
  | 85–87 | The target grows leaves for 24 hours |
  | 88–90 | 1d4 × 10 gems worth 1 gp fill a 30-ft line; 1 bludgeoning damage each, shared out |
  | 91–95 | You and all within 30 ft make a Constitution save or are blinded for 1 minute, saving each turn |
  | 96–97 | The target turns blue for 1d10 days |
  | 98–100 | The target (or else you) makes a Constitution save: failing by 5 petrifies; by less, it is restrained and petrified if it fails again next turn |

  7 charges, of which 1d6 + 1 return at dawn. After the last is spent, a 1 on a d20 destroys it.
magic-items.wand-of-wonder.actions.wonder.name: Wave the wand
magic-items.wand-of-wonder.actions.wonder.steps.table.name: Wonder
magic-items.wand-of-wonder.actions.wonder.results.slow.name: Slow
magic-items.wand-of-wonder.actions.wonder.results.faerie-fire.name: Faerie fire
magic-items.wand-of-wonder.actions.wonder.results.awe.name: >-
  You are stunned until your next turn starts
magic-items.wand-of-wonder.actions.wonder.results.gust-of-wind.name: Gust of wind
magic-items.wand-of-wonder.actions.wonder.results.detect-thoughts.name: >-
  Detect thoughts; with no creature targeted, you take 1d6 psychic damage
magic-items.wand-of-wonder.actions.wonder.results.stinking-cloud.name: Stinking cloud
magic-items.wand-of-wonder.actions.wonder.results.rain.name: >-
  Rain lightly obscures a 60-ft radius until your next turn
magic-items.wand-of-wonder.actions.wonder.results.animal.name: >-
  A wild animal appears (d4: 1 rhinoceros, 2 elephant, 3–4 rat)
magic-items.wand-of-wonder.actions.wonder.results.lightning-bolt.name: Lightning bolt
magic-items.wand-of-wonder.actions.wonder.results.butterflies.name: >-
  Butterflies heavily obscure a 30-ft radius for 10 minutes
magic-items.wand-of-wonder.actions.wonder.results.enlarge.name: >-
  The target is enlarged, or you are if it can't be
magic-items.wand-of-wonder.actions.wonder.results.darkness.name: Darkness
magic-items.wand-of-wonder.actions.wonder.results.grass.name: >-
  Grass sprouts in a 60-ft radius, or grows tenfold for 1 minute
magic-items.wand-of-wonder.actions.wonder.results.vanish.name: >-
  A loose object up to 10 ft across vanishes into the Ethereal Plane
magic-items.wand-of-wonder.actions.wonder.results.shrink.name: You are reduced, as by enlarge/reduce
magic-items.wand-of-wonder.actions.wonder.results.fireball.name: Fireball
magic-items.wand-of-wonder.actions.wonder.results.invisibility.name: Invisibility on yourself
magic-items.wand-of-wonder.actions.wonder.results.leaves.name: The target grows leaves for 24 hours
magic-items.wand-of-wonder.actions.wonder.results.gems.name: >-
  1d4 × 10 gems worth 1 gp fill a 30-ft line; 1 bludgeoning damage each, shared out
magic-items.wand-of-wonder.actions.wonder.results.flash.name: >-
  You and all within 30 ft make a Constitution save or are blinded for 1 minute, saving each turn
magic-items.wand-of-wonder.actions.wonder.results.blue.name: The target turns blue for 1d10 days
magic-items.wand-of-wonder.actions.wonder.results.stone.name: >-
  The target (or else you) makes a Constitution save: failing by 5 petrifies; by less, it is
  restrained and petrified if it fails again next turn

magic-items.weapon-plus-one.name: '{base} +1'
magic-items.weapon-plus-one.block: '*Weapon (any)* · Uncommon'
magic-items.weapon-plus-one.description: +1 to hit and to damage.

magic-items.weapon-plus-three.name: '{base} +3'
magic-items.weapon-plus-three.block: '*Weapon (any)* · Very rare'
magic-items.weapon-plus-three.description: +3 to hit and to damage.

magic-items.weapon-plus-two.name: '{base} +2'
magic-items.weapon-plus-two.block: '*Weapon (any)* · Rare'
magic-items.weapon-plus-two.description: +2 to hit and to damage.

magic-items.well-of-many-worlds.name: Well of Many Worlds
magic-items.well-of-many-worlds.description: >-
  An action spreads this cloth into a two-way portal to a world or plane of the GM's choice, or
  folds it shut. It then rests for 1d8 hours.
magic-items.well-of-many-worlds.actions.open.name: Open a portal
magic-items.well-of-many-worlds.actions.open.steps.hours.name: Hours until it works again

magic-items.wind-fan.name: Wind Fan
magic-items.wind-fan.description: >-
  An action casts *gust of wind* (DC 13). Each further use before dawn adds a 20% chance that it
  fails and tears for good.
magic-items.wind-fan.actions.fan.name: Gust of Wind
magic-items.wind-fan.actions.fan.steps.risk.name: Risk of tearing
magic-items.wind-fan.actions.fan.results.blows.name: The wind blows
magic-items.wind-fan.actions.fan.results.tears.name: The fan tears

magic-items.winged-boots.name: Winged Boots
magic-items.winged-boots.description: >-
  You fly at your walking speed for up to 4 hours, one charge each, in flights of at least a minute.
  Every 12 hours unused restore 2 hours. If time runs out aloft, you sink 30 ft a round.
magic-items.winged-boots.actions.fly.name: Log an hour of flight

magic-items.wings-of-flying.name: Wings of Flying
magic-items.wings-of-flying.description: >-
  An action turns this cloak into wings that fly 60 ft, for 1 hour or until you use another. They
  then rest for 1d12 hours.
magic-items.wings-of-flying.actions.spread.name: Spread the wings
magic-items.wings-of-flying.actions.spread.steps.hours.name: Hours of rest afterward
