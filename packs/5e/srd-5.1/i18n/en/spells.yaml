spells.acid-arrow.name: Acid Arrow
spells.acid-arrow.description: >-
  Ranged spell attack: 4d4 acid now and 2d4 when the target's next turn ends. A miss deals half the
  first damage only. Both gain 1d4 per slot level above 2nd.
spells.acid-arrow.texts.material: rhubarb leaf and adder's stomach
spells.acid-splash.name: Acid Splash
spells.acid-splash.description: >-
  One creature, or two within 5 ft of each other: Dexterity save or 1d6 acid. Another die at levels
  5, 11 and 17.
spells.aid.name: Aid
spells.aid.description: >-
  Up to three creatures gain 5 current and maximum hit points, and 5 more per slot level above 2nd.
spells.aid.texts.material: white cloth
spells.alarm.name: Alarm
spells.alarm.description: >-
  Ward a door, a window or a 20-ft cube against Tiny or larger creatures, except any that you name.
  It either wakes and warns you within 1 mile, or rings for 10 seconds, audible to 60 ft.
spells.alarm.texts.material: a bell and silver wire
spells.alter-self.name: Alter Self
spells.alter-self.description: >-
  Take one form, and switch as an action. **Aquatic:** breathe water and swim at your walking speed.
  **Disguise:** any look of the same size and basic shape. **Natural weapons:** magical unarmed
  strikes for 1d6 bludgeoning, piercing or slashing, with +1 to attack and damage.
spells.animal-friendship.name: Animal Friendship
spells.animal-friendship.description: >-
  A beast with Intelligence 3 or less that sees and hears you: Wisdom save or charmed, until your
  side harms it. One more beast per slot level above 1st.
spells.animal-friendship.texts.material: food
spells.animal-messenger.name: Animal Messenger
spells.animal-messenger.description: >-
  A Tiny beast carries 25 words, in your voice, to someone you describe at a place you have been. It
  covers 25 miles a day, or 50 flying. Lasts 48 hours longer per slot level above 2nd.
spells.animal-messenger.texts.material: food
spells.animal-shapes.name: Animal Shapes
spells.animal-shapes.description: >-
  Any willing creatures become Large or smaller beasts of CR 4 or less; an action changes their
  forms. They keep alignment and mental scores, can't speak or cast, and their gear melds. At 0 hit
  points a target reverts, and excess damage carries over.
spells.animate-dead.name: Animate Dead
spells.animate-dead.description: >-
  Raise a Small or Medium humanoid's bones as a skeleton, or its corpse as a zombie. It obeys for 24
  hours; a bonus action commands yours within 60 ft. Or renew your hold on four that you made. Two
  more per slot level above 3rd.
spells.animate-dead.texts.material: blood, flesh and bone dust
spells.animate-objects.name: Animate Objects
spells.animate-objects.description: |-
  Up to ten loose, nonmagical objects fight for you; a bonus action commands them within 500 ft.
  Each walks or hovers 30 ft and has blindsight 30 ft. Two more objects per slot level above 5th.

  | Size | Counts as | HP | AC | Slam | Str | Dex |
  |---|---|---|---|---|---|---|
  | Tiny | 1 | 20 | 18 | +8, 1d4+4 | 4 | 18 |
  | Small | 1 | 25 | 16 | +6, 1d8+2 | 6 | 14 |
  | Medium | 2 | 40 | 13 | +5, 2d6+1 | 10 | 12 |
  | Large | 4 | 50 | 10 | +6, 2d10+2 | 14 | 10 |
  | Huge | 8 | 80 | 10 | +8, 2d12+4 | 18 | 6 |
spells.antilife-shell.name: Antilife Shell
spells.antilife-shell.description: >-
  Only undead and constructs can pass or reach through a 10-ft radius that moves with you. Spells,
  missiles and reach weapons still can. It ends if your movement forces a creature through.
spells.antimagic-field.name: Antimagic Field
spells.antimagic-field.description: >-
  In a 10-ft radius that moves with you, no spell can be cast or take effect, magic items are
  mundane, teleports and portals fail, and summoned things vanish until it passes. Suppressed
  durations keep running. Artifacts and deities are exempt, and Dispel Magic can't end it.
spells.antimagic-field.texts.material: iron filings
spells.antipathy-sympathy.name: Antipathy/Sympathy
spells.antipathy-sympathy.description: >-
  A Huge or smaller target, or a 200-ft cube, repels or attracts one kind of intelligent creature.
  One that sees it or comes within 60 ft makes a Wisdom save. On a failure it is frightened and must
  get away (antipathy), or must approach and stay (sympathy). It saves again every 24 hours, on
  ending a turn out of sight and range, or if what attracts it harms it. Success protects for 1
  minute.
spells.antipathy-sympathy.texts.material: alum in vinegar, or honey
spells.arcane-eye.name: Arcane Eye
spells.arcane-eye.description: >-
  See through an invisible, hovering eye with 30-ft darkvision. An action moves it 30 ft, to any
  distance on this plane, through gaps of 1 inch.
spells.arcane-eye.texts.material: bat fur
spells.arcane-hand.name: Arcane Hand
spells.arcane-hand.description: |-
  A Large hand (AC 20, your hit point maximum, Strength +8). Now, and as a bonus action, move it 60
  ft and use it:

  - **Fist:** melee spell attack for 4d8 force, +2d8 per slot level above 5th.
  - **Push:** its Strength against Athletics; moves the target 5 ft, plus 5 ft × your casting
  modifier.
  - **Grasp:** grapple up to Huge. A bonus action then crushes for 2d6 + your casting modifier
  bludgeoning, +2d6 per slot level above 5th.
  - **Block:** half cover from one creature, which needs Strength 27 to get through.

  Push and Grasp have advantage against Medium or smaller targets.
spells.arcane-hand.texts.material: an eggshell and a snakeskin glove
spells.arcane-lock.name: Arcane Lock
spells.arcane-lock.description: >-
  Lock a door or container against all but those you name. A password opens it for 1 minute, and
  Knock for 10. Breaking or picking it is 10 DC harder.
spells.arcane-lock.texts.material: 25 gp of gold dust, consumed
spells.arcane-sword.name: Arcane Sword
spells.arcane-sword.description: >-
  A hovering blade makes a melee spell attack for 3d10 force. As a bonus action, move it 20 ft and
  attack again.
spells.arcane-sword.texts.material: a tiny platinum sword worth 250 gp
spells.arcanists-magic-aura.name: Arcanist's Magic Aura
spells.arcanists-magic-aura.description: >-
  A willing creature or loose object misleads divinations: it reads as magical, mundane or of
  another school, or as another creature type or alignment. Casting it daily for 30 days makes it
  last until dispelled.
spells.arcanists-magic-aura.texts.material: silk
spells.astral-projection.name: Astral Projection
spells.astral-projection.description: >-
  You and eight willing creatures roam the Astral Plane in copies of yourselves, while your bodies
  lie in stasis. Entering another plane brings your body and gear there. It ends when you dismiss
  it, and for one traveler if dispelled or if either form drops to 0 hit points. A cut silver cord
  kills.
spells.astral-projection.texts.material: >-
  per traveler, a 1,000 gp jacinth and a 100 gp silver bar, consumed
spells.augury.name: Augury
spells.augury.description: >-
  Learn whether a plan for the next 30 minutes brings weal, woe, both or neither. Each further
  casting before a long rest adds a 25% chance of a random answer.
spells.augury.texts.material: marked tokens worth 25 gp
spells.awaken.name: Awaken
spells.awaken.description: >-
  A Huge or smaller beast or plant with Intelligence 3 or less gains Intelligence 10 and one of your
  languages; a plant can also move and sense. It is charmed by you for 30 days, or until your side
  harms it.
spells.awaken.texts.material: a 1,000 gp agate, consumed
spells.bane.name: Bane
spells.bane.description: >-
  Up to three creatures that fail a Charisma save take 1d4 off their attack rolls and saves. One
  more target per slot level above 1st.
spells.bane.texts.material: blood
spells.banishment.name: Banishment
spells.banishment.description: >-
  Charisma save or vanish. A native of this plane waits, incapacitated, in a demiplane until the
  spell ends. Any other goes home, and stays there if the spell lasts its full minute. One more
  target per slot level above 4th.
spells.banishment.texts.material: something the target hates
spells.barkskin.name: Barkskin
spells.barkskin.description: A willing creature's AC is at least 16.
spells.barkskin.texts.material: oak bark
spells.beacon-of-hope.name: Beacon of Hope
spells.beacon-of-hope.description: >-
  Any creatures you choose have advantage on Wisdom saves and death saves, and all healing on them
  is at its maximum.
spells.bestow-curse.name: Bestow Curse
spells.bestow-curse.description: >-
  Wisdom save or suffer one curse: disadvantage on checks and saves with one ability; disadvantage
  on attacks against you; a Wisdom save each turn or lose its action; or 1d8 extra necrotic from
  your attacks and spells. A 4th-level slot lasts 10 minutes. From 5th it needs no concentration: 8
  hours, 24 hours at 7th, until dispelled at 9th.
spells.black-tentacles.name: Black Tentacles
spells.black-tentacles.description: >-
  A 20-ft square is difficult terrain. Entering it or starting a turn there: Dexterity save, or 3d6
  bludgeoning and restrained. The restrained take the damage each turn with no save, and escape with
  an action and a Strength or Dexterity check against your DC.
spells.black-tentacles.texts.material: a piece of giant tentacle
spells.blade-barrier.name: Blade Barrier
spells.blade-barrier.description: >-
  A wall of blades 100 ft long, or a ring 60 ft across, 20 ft high and 5 ft thick. It is difficult
  terrain and gives three-quarters cover. Entering it or starting a turn there: 6d10 slashing,
  Dexterity save for half.
spells.bless.name: Bless
spells.bless.description: >-
  Up to three creatures add 1d4 to their attack rolls and saves. One more target per slot level
  above 1st.
spells.bless.texts.material: holy water
spells.blight.name: Blight
spells.blight.description: >-
  8d8 necrotic, Constitution save for half. Undead and constructs are immune; plants save with
  disadvantage and take the maximum. +1d8 per slot level above 4th.
spells.blindness-deafness.name: Blindness/Deafness
spells.blindness-deafness.description: >-
  Constitution save or be blinded, or deafened if you prefer. The target saves again as each of its
  turns ends. One more target per slot level above 2nd.
spells.blink.name: Blink
spells.blink.description: >-
  Roll a d20 as each of your turns ends. On 11 or more you are on the Ethereal Plane, seeing 60 ft
  into this one, until your next turn starts. Then you reappear within 10 ft.
spells.blur.name: Blur
spells.blur.description: >-
  Attacks against you have disadvantage, unless the attacker needs no sight or sees through
  illusions.
spells.branding-smite.name: Branding Smite
spells.branding-smite.description: >-
  Your next weapon hit adds 2d6 radiant, +1d6 per slot level above 2nd. The target then glows dimly
  for 5 ft and can't be invisible until the spell ends.
spells.burning-hands.name: Burning Hands
spells.burning-hands.description: >-
  15-ft cone: 3d6 fire, Dexterity save for half. Loose flammables ignite. +1d6 per slot level above
  1st.
spells.call-lightning.name: Call Lightning
spells.call-lightning.description: >-
  A cloud of 60-ft radius forms 100 ft overhead, if there is room. Now, and as an action, strike a
  point: 3d10 lightning within 5 ft, Dexterity save for half. +1d10 in a real storm, and per slot
  level above 3rd.
spells.calm-emotions.name: Calm Emotions
spells.calm-emotions.description: >-
  Humanoids in a 20-ft radius make a Charisma save, and may choose to fail. On a failure, either
  suspend its being charmed or frightened, or make it indifferent to its enemies until it or its
  friends are attacked.
spells.chain-lightning.name: Chain Lightning
spells.chain-lightning.description: >-
  One target, and three more within 30 ft of it: 10d8 lightning each, Dexterity save for half. One
  more target per slot level above 6th.
spells.chain-lightning.texts.material: fur, a rod of amber or glass, and three silver pins
spells.charm-person.name: Charm Person
spells.charm-person.description: >-
  A humanoid makes a Wisdom save, with advantage if your side is fighting it, or is charmed and
  friendly until your side harms it. Afterwards it knows. One more target per slot level above 1st,
  all within 30 ft of each other.
spells.chill-touch.name: Chill Touch
spells.chill-touch.description: >-
  Ranged spell attack: 1d8 necrotic, and no healing until your next turn starts. An undead also
  attacks you with disadvantage until that turn ends. Another die at levels 5, 11 and 17.
spells.circle-of-death.name: Circle of Death
spells.circle-of-death.description: >-
  60-ft radius: 8d6 necrotic, Constitution save for half. +2d6 per slot level above 6th.
spells.circle-of-death.texts.material: 500 gp of crushed black pearl
spells.clairvoyance.name: Clairvoyance
spells.clairvoyance.description: >-
  See or hear through an invisible, fixed sensor at a familiar or obvious place. An action switches
  the sense.
spells.clairvoyance.texts.material: a jeweled horn or glass eye worth 100 gp
spells.clone.name: Clone
spells.clone.description: >-
  Grow an inert copy of a living creature in 120 days, younger if you like. When the original dies,
  its willing soul wakes in the clone with its memories and abilities.
spells.clone.texts.material: >-
  a 1,000 gp diamond and a cubic inch of flesh, consumed, and a 2,000 gp vessel
spells.cloudkill.name: Cloudkill
spells.cloudkill.description: >-
  A heavily obscuring fog of 20-ft radius drifts 10 ft away from you each turn, and sinks. Entering
  it or starting a turn there: 5d8 poison, Constitution save for half. Strong wind ends it. +1d8 per
  slot level above 5th.
spells.color-spray.name: Color Spray
spells.color-spray.description: >-
  Roll 6d10, +2d10 per slot level above 1st. In a 15-ft cone, blind conscious, sighted creatures
  from the lowest current hit points up, while the total covers their hit points.
spells.color-spray.texts.material: red, yellow and blue sand
spells.command.name: Command
spells.command.description: >-
  Wisdom save or obey one word on its next turn, such as approach, drop, flee, grovel or halt. It
  fails on undead, if not understood, or if directly harmful. One more target per slot level above
  1st, all within 30 ft of each other.
spells.commune.name: Commune
spells.commune.description: >-
  Your deity truthfully answers three yes-or-no questions, if it knows. Each further casting before
  a long rest adds a 25% chance of silence.
spells.commune.texts.material: incense and holy or unholy water
spells.commune-with-nature.name: Commune with Nature
spells.commune-with-nature.description: >-
  Learn three facts about the wilds within 3 miles, or 300 ft underground: terrain, water, plants,
  minerals, animals, peoples, buildings, planar influence, or powerful otherworldly or undead
  beings. It fails in towns and dungeons.
spells.comprehend-languages.name: Comprehend Languages
spells.comprehend-languages.description: >-
  You understand any speech, and any writing that you touch, at a page a minute. Codes and sigils
  stay unreadable.
spells.comprehend-languages.texts.material: soot and salt
spells.compulsion.name: Compulsion
spells.compulsion.description: >-
  Chosen creatures that hear you and can be charmed make a Wisdom save. As a bonus action, name a
  direction: those that failed spend their movement going that way, short of deadly hazards, then
  save again.
spells.cone-of-cold.name: Cone of Cold
spells.cone-of-cold.description: >-
  60-ft cone: 8d8 cold, Constitution save for half. +1d8 per slot level above 5th.
spells.cone-of-cold.texts.material: a glass cone
spells.confusion.name: Confusion
spells.confusion.description: >-
  10-ft radius, +5 ft per slot level above 4th: Wisdom save, repeated as each of its turns ends. On
  a failure it has no reactions and rolls a d10 each turn. **1:** moves in a random direction, no
  action. **2–6:** does nothing. **7–8:** one melee attack on a random creature in reach. **9–10:**
  acts normally.
spells.confusion.texts.material: three nut shells
spells.conjure-animals.name: Conjure Animals
spells.conjure-animals.description: >-
  Summon fey beasts: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They share an
  initiative and obey your words. Twice as many with a 5th-level slot, three times with a 7th, four
  times with a 9th.
spells.conjure-celestial.name: Conjure Celestial
spells.conjure-celestial.description: >-
  Summon a celestial of CR 4 or less, or CR 5 with a 9th-level slot. It has its own initiative, and
  obeys orders that suit its alignment.
spells.conjure-elemental.name: Conjure Elemental
spells.conjure-elemental.description: >-
  An obedient elemental of CR 5 or less rises from a 10-ft cube of its element, with its own
  initiative. If your concentration breaks, it turns hostile for the rest of the hour. +1 CR per
  slot level above 5th.
spells.conjure-elemental.texts.material: incense, clay, sulfur and phosphorus, or water and sand
spells.conjure-fey.name: Conjure Fey
spells.conjure-fey.description: >-
  Summon a fey or fey beast of CR 6 or less, with its own initiative. It obeys orders that suit its
  alignment. If your concentration breaks, it turns hostile for the rest of the hour. +1 CR per slot
  level above 6th.
spells.conjure-minor-elementals.name: Conjure Minor Elementals
spells.conjure-minor-elementals.description: >-
  Summon elementals: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They share an
  initiative and obey your words. Twice as many with a 6th-level slot, three times with an 8th.
spells.conjure-woodland-beings.name: Conjure Woodland Beings
spells.conjure-woodland-beings.description: >-
  Summon fey: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They share an initiative
  and obey your words. Twice as many with a 6th-level slot, three times with an 8th.
spells.conjure-woodland-beings.texts.material: a holly berry for each creature
spells.contact-other-plane.name: Contact Other Plane
spells.contact-other-plane.description: >-
  Make a DC 15 Intelligence save. On a success, a distant mind answers five questions with a word
  each. On a failure, take 6d6 psychic, and you can't act, read, speak or understand until a long
  rest or Greater Restoration.
spells.contagion.name: Contagion
spells.contagion.description: |-
  A melee spell attack gives a disease. The target makes a Constitution save as each of its turns
  ends: three successes cure it, three failures fix it for the duration. Each disease gives
  disadvantage:

  - **Blinding sickness:** Wisdom checks and saves; also blinded.
  - **Filth fever:** Strength checks, saves and attacks.
  - **Flesh rot:** Charisma checks; also vulnerable to all damage.
  - **Mindfire:** Intelligence checks and saves; as under Confusion in combat.
  - **Seizure:** Dexterity checks, saves and attacks.
  - **Slimy doom:** Constitution checks and saves; damage stuns it until its next turn ends.
spells.contingency.name: Contingency
spells.contingency.description: >-
  Also spend a slot on a one-action spell of 5th level or lower that can target you, and name a
  trigger. When that first happens, the spell takes effect on you alone. You can have only one, and
  must keep the statuette on you.
spells.contingency.texts.material: your ivory statuette worth 1,500 gp
spells.continual-flame.name: Continual Flame
spells.continual-flame.description: >-
  An object burns as brightly as a torch, without heat or air. It can be covered, but not put out.
spells.continual-flame.texts.material: 50 gp of ruby dust, consumed
spells.control-water.name: Control Water
spells.control-water.description: |-
  Command the water in a 100-ft cube; an action repeats or changes the effect.

  - **Flood:** it rises 20 ft, or a 20-ft wave carries Huge or smaller vessels, capsizing 25% of
  them.
  - **Part:** open a trench across it.
  - **Redirect:** it flows where you choose.
  - **Whirlpool:** needs water 50 ft square and 25 ft deep, and pulls things within 25 ft in by 10
  ft. Entering it or starting a turn there: 2d8 bludgeoning and caught, or half and free on a
  Strength save. Swimming away is Athletics against your DC, with disadvantage once caught.
spells.control-water.texts.material: water and dust
spells.control-weather.name: Control Weather
spells.control-weather.description: >-
  While you stay outdoors, shift the weather within 5 miles by one step on each scale, every 1d4 ×
  10 minutes. **Sky:** clear, light cloud, overcast or fog, rain or snow, downpour or blizzard.
  **Heat:** unbearable, hot, warm, cool, cold, arctic. **Wind**, in any direction: calm, moderate,
  strong, gale, storm.
spells.control-weather.texts.material: incense, and earth and wood in water
spells.counterspell.name: Counterspell
spells.counterspell.description: >-
  Stop a spell of your slot's level or lower. A higher one needs a spellcasting ability check
  against DC 10 + its level.
spells.counterspell.texts.trigger: when you see a creature within 60 ft casting
spells.create-food-and-water.name: Create Food and Water
spells.create-food-and-water.description: >-
  Make 45 lb of plain food, which keeps for a day, and 30 gallons of water: a day's needs for
  fifteen humanoids or five steeds.
spells.create-undead.name: Create Undead
spells.create-undead.description: >-
  At night, raise three Small or Medium humanoid corpses as ghouls, or renew your hold on three.
  They obey for 24 hours; a bonus action commands them within 120 ft. **7th level:** four ghouls.
  **8th:** five, or two ghasts or wights. **9th:** six, or three ghasts or wights, or two mummies.
spells.create-undead.texts.material: >-
  pots of grave dirt and brackish water, and a 150 gp onyx per corpse
spells.create-or-destroy-water.name: Create or Destroy Water
spells.create-or-destroy-water.description: >-
  Create or destroy 10 gallons in an open container, or make rain or clear fog in a 30-ft cube. +10
  gallons or +5 ft per slot level above 1st.
spells.create-or-destroy-water.texts.material: a drop of water, or sand
spells.creation.name: Creation
spells.creation.description: >-
  Make a nonliving object of a kind you have seen, up to a 5-ft cube, +5 ft per slot level above
  5th. Plant matter lasts 1 day, stone or crystal 12 hours, precious metal 1 hour, gems 10 minutes,
  adamantine or mithral 1 minute. It is useless as a spell component.
spells.creation.texts.material: a scrap of the same material
spells.cure-wounds.name: Cure Wounds
spells.cure-wounds.description: >-
  Heal 1d8 + your casting modifier, +1d8 per slot level above 1st. Not undead or constructs.
spells.dancing-lights.name: Dancing Lights
spells.dancing-lights.description: >-
  Four hovering lights, or one glowing figure, each shed dim light for 10 ft. A bonus action moves
  them 60 ft. Each stays within 20 ft of another.
spells.dancing-lights.texts.material: phosphorus, wychwood or a glowworm
spells.darkness.name: Darkness
spells.darkness.description: >-
  Darkness fills a 15-ft radius around a point or an object, which can be carried or covered.
  Darkvision and mundane light fail in it, and it dispels light spells of 2nd level or lower.
spells.darkness.texts.material: bat fur, and pitch or coal
spells.darkvision.name: Darkvision
spells.darkvision.description: A willing creature gains darkvision to 60 ft.
spells.darkvision.texts.material: dried carrot or an agate
spells.daylight.name: Daylight
spells.daylight.description: >-
  A point or object sheds bright light for 60 ft and dim for 60 more. It dispels darkness spells of
  3rd level or lower.
spells.death-ward.name: Death Ward
spells.death-ward.description: >-
  Once, when damage would drop the target to 0 hit points, it stays at 1; or one effect that would
  kill it outright fails. Then the spell ends.
spells.death-ward.actions.ward.name: Stay at 1 hit point
spells.delayed-blast-fireball.name: Delayed Blast Fireball
spells.delayed-blast-fireball.description: >-
  A bead waits, and bursts when the spell ends. 20-ft radius: 12d6 fire, Dexterity save for half.
  +1d6 for each of your turns that ends first, and per slot level above 7th. Whoever touches it
  makes a Dexterity save to throw it 40 ft, or sets it off.
spells.delayed-blast-fireball.texts.material: bat guano and sulfur
spells.demiplane.name: Demiplane
spells.demiplane.description: >-
  A door on a flat surface opens on a 30-ft room: a new one, one you made before, or another's that
  you know well. Whatever is inside when the door fades is trapped.
spells.detect-evil-and-good.name: Detect Evil and Good
spells.detect-evil-and-good.description: >-
  Locate aberrations, celestials, elementals, fey, fiends, undead, and consecrated or desecrated
  things within 30 ft. Blocked by 1 ft of stone, 1 inch of metal, thin lead or 3 ft of wood or
  earth.
spells.detect-magic.name: Detect Magic
spells.detect-magic.description: >-
  Sense magic within 30 ft. An action shows the aura and school of anything magical that you can
  see. Blocked by 1 ft of stone, 1 inch of metal, thin lead or 3 ft of wood or earth.
spells.detect-poison-and-disease.name: Detect Poison and Disease
spells.detect-poison-and-disease.description: >-
  Locate and identify poisons, venomous creatures and diseases within 30 ft. Blocked by 1 ft of
  stone, 1 inch of metal, thin lead or 3 ft of wood or earth.
spells.detect-poison-and-disease.texts.material: a yew leaf
spells.detect-thoughts.name: Detect Thoughts
spells.detect-thoughts.description: >-
  Now, and as an action, read the surface thoughts of a creature within 30 ft, or sweep for unseen
  minds. It needs a language and Intelligence 4. Another action probes deeper, which it notices: a
  Wisdom save ends the spell, as does its action and a won Intelligence contest. Blocked by 2 ft of
  rock, 2 inches of metal or thin lead.
spells.detect-thoughts.texts.material: a copper coin
spells.dimension-door.name: Dimension Door
spells.dimension-door.description: >-
  Teleport to any spot in range that you can see, picture or give a bearing for, with one willing
  creature within 5 ft that is no larger than you. If the spot is occupied, you stay put and each
  take 4d6 force.
spells.disguise-self.name: Disguise Self
spells.disguise-self.description: >-
  You and your gear look different, with the same limbs and within 1 ft of your height. Touch
  reveals it, as does an action and an Investigation check against your DC.
spells.disintegrate.name: Disintegrate
spells.disintegrate.description: >-
  Dexterity save or 10d6 + 40 force, +3d6 per slot level above 6th. At 0 hit points the target and
  its mundane gear are dust, beyond all but True Resurrection or Wish. It destroys up to a 10-ft
  cube of a mundane object or of magical force.
spells.disintegrate.texts.material: a lodestone and dust
spells.dispel-evil-and-good.name: Dispel Evil and Good
spells.dispel-evil-and-good.description: >-
  Celestials, elementals, fey, fiends and undead attack you with disadvantage. As an action, end the
  spell to free a touched creature from their charm, fear or possession, or to make a melee spell
  attack on one: on a hit, Charisma save or be sent to its home plane.
spells.dispel-evil-and-good.texts.material: holy water, or powdered silver and iron
spells.dispel-magic.name: Dispel Magic
spells.dispel-magic.description: >-
  End every spell of your slot's level or lower on one creature, object or effect. Each higher one
  needs a spellcasting ability check against DC 10 + its level.
spells.divination.name: Divination
spells.divination.description: >-
  Get a true, perhaps cryptic, answer about one thing due within 7 days. Each further casting before
  a long rest adds a 25% chance of a random answer.
spells.divination.texts.material: incense and an offering worth 25 gp, consumed
spells.divine-favor.name: Divine Favor
spells.divine-favor.description: Your weapon hits add 1d4 radiant.
spells.divine-word.name: Divine Word
spells.divine-word.description: >-
  Chosen creatures that hear you make a Charisma save. A failure goes by current hit points. **50 or
  fewer:** deafened for 1 minute. **40:** also blinded, for 10 minutes. **30:** also stunned, for 1
  hour. **20:** dead. Celestials, elementals, fey and fiends that fail are sent home for 24 hours.
spells.dominate-beast.name: Dominate Beast
spells.dominate-beast.description: >-
  A beast makes a Wisdom save, with advantage if your side is fighting it, or is charmed and obeys
  your telepathic orders. Your action controls it exactly until your next turn ends. It saves again
  whenever it takes damage. Lasts 10 minutes with a 5th-level slot, 1 hour with a 6th, 8 hours from
  7th.
spells.dominate-monster.name: Dominate Monster
spells.dominate-monster.description: >-
  A creature makes a Wisdom save, with advantage if your side is fighting it, or is charmed and
  obeys your telepathic orders. Your action controls it exactly until your next turn ends. It saves
  again whenever it takes damage. Lasts 8 hours with a 9th-level slot.
spells.dominate-person.name: Dominate Person
spells.dominate-person.description: >-
  A humanoid makes a Wisdom save, with advantage if your side is fighting it, or is charmed and
  obeys your telepathic orders. Your action controls it exactly until your next turn ends. It saves
  again whenever it takes damage. Lasts 10 minutes with a 6th-level slot, 1 hour with a 7th, 8 hours
  from 8th.
spells.dream.name: Dream
spells.dream.description: >-
  You, or someone you touch, go into a trance to talk with a known sleeper on this plane and shape
  its dream. Or send a nightmare of ten words: Wisdom save, or it gains nothing from the rest and
  takes 3d6 psychic. It has disadvantage if you hold part of its body.
spells.dream.texts.material: sand, ink and a quill from a sleeping bird
spells.druidcraft.name: Druidcraft
spells.druidcraft.description: >-
  Foretell the next day's weather, open a bud, make a harmless natural sight, sound or smell in a
  5-ft cube, or light or snuff a small fire.
spells.earthquake.name: Earthquake
spells.earthquake.description: >-
  A 100-ft radius is difficult terrain. Now, and as each of your turns ends, creatures on the ground
  make a Dexterity save or fall prone. Those concentrating make a Constitution save or lose it. On
  your next turn 1d6 fissures open, 10 ft wide and 1d10 × 10 ft deep (Dexterity save or fall in).
  Structures take 50 bludgeoning a round. A collapse deals 5d6 bludgeoning and buries (DC 20
  Athletics), or half and free on a Dexterity save.
spells.earthquake.texts.material: dirt, rock and clay
spells.eldritch-blast.name: Eldritch Blast
spells.eldritch-blast.description: >-
  A ranged spell attack for 1d10 force with each beam, at any targets. One beam, and another at
  levels 5, 11 and 17.
spells.enhance-ability.name: Enhance Ability
spells.enhance-ability.description: >-
  The target has advantage on checks with one ability. Constitution also gives 2d6 temporary hit
  points, Strength doubles carrying capacity, and Dexterity makes falls of 20 ft harmless. One more
  target per slot level above 2nd.
spells.enhance-ability.texts.material: fur or a feather
spells.enlarge-reduce.name: Enlarge/Reduce
spells.enlarge-reduce.description: >-
  A creature or loose object changes by one size; the unwilling get a Constitution save.
  **Enlarge:** advantage on Strength checks and saves, and +1d4 weapon damage. **Reduce:**
  disadvantage on them, and −1d4 weapon damage (at least 1).
spells.enlarge-reduce.texts.material: iron powder
spells.entangle.name: Entangle
spells.entangle.description: >-
  A 20-ft square is difficult terrain. Creatures in it now make a Strength save or are restrained,
  until they use an action and pass a Strength check against your DC.
spells.enthrall.name: Enthrall
spells.enthrall.description: >-
  Chosen creatures that hear you and can be charmed make a Wisdom save, with advantage if your side
  is fighting them. Those that fail have disadvantage on Perception to notice anyone else, while you
  keep talking.
spells.etherealness.name: Etherealness
spells.etherealness.description: >-
  Enter the Border Ethereal, moving in any direction (half speed up or down) and through anything on
  this plane, which you see to 60 ft. Returning inside something deals 2 force per foot that you are
  shunted. Three willing creatures within 10 ft, counting you, per slot level above 7th.
spells.expeditious-retreat.name: Expeditious Retreat
spells.expeditious-retreat.description: Dash now, and as a bonus action on each turn.
spells.eyebite.name: Eyebite
spells.eyebite.description: >-
  Now, and as an action, a creature within 60 ft makes a Wisdom save; one that succeeds is safe from
  this casting. On a failure, choose. **Asleep:** unconscious until damaged or shaken. **Panicked:**
  frightened, and Dashes away until 60 ft off and out of sight. **Sickened:** disadvantage on
  attacks and checks, saving again as each of its turns ends.
spells.fabricate.name: Fabricate
spells.fabricate.description: >-
  Turn raw materials into a product as large as a 10-ft cube, or a 5-ft cube of metal or stone. Fine
  work needs proficiency with the right tools. No creatures or magic items.
spells.faerie-fire.name: Faerie Fire
spells.faerie-fire.description: >-
  Objects in a 20-ft cube, and creatures there that fail a Dexterity save, glow dimly for 10 ft.
  Attackers that see them have advantage, and invisibility doesn't help them.
spells.faithful-hound.name: Faithful Hound
spells.faithful-hound.description: >-
  An invisible, unharmable hound barks when a Small or larger creature comes within 30 ft without
  the password. It sees through invisibility and illusions, and into the Ethereal. As each of your
  turns starts, it bites an enemy within 5 ft: your spell attack, 4d8 piercing. It ends if you go
  100 ft away.
spells.faithful-hound.texts.material: a silver whistle, bone and thread
spells.false-life.name: False Life
spells.false-life.description: Gain 1d4 + 4 temporary hit points, +5 per slot level above 1st.
spells.false-life.texts.material: alcohol
spells.fear.name: Fear
spells.fear.description: >-
  30-ft cone: Wisdom save, or drop what it holds, be frightened, and Dash away each turn. It saves
  again on ending a turn where it can't see you.
spells.fear.texts.material: a white feather or a hen's heart
spells.feather-fall.name: Feather Fall
spells.feather-fall.description: Up to five falling creatures drop 60 ft a round, and land unhurt.
spells.feather-fall.texts.material: a feather
spells.feather-fall.texts.trigger: when a creature within 60 ft falls
spells.feeblemind.name: Feeblemind
spells.feeblemind.description: >-
  4d6 psychic, and an Intelligence save. On a failure, Intelligence and Charisma become 1, and it
  can't cast, use magic items or use language. It saves again every 30 days. Greater Restoration,
  Heal or Wish cures it.
spells.feeblemind.texts.material: clay or glass spheres
spells.find-familiar.name: Find Familiar
spells.find-familiar.description: >-
  Bind one spirit as a bat, cat, crab, frog, hawk, lizard, octopus, owl, poisonous snake, quipper,
  rat, raven, sea horse, spider or weasel. It has its own turn but can't attack. Within 100 ft you
  share thoughts, an action lends you its senses in place of yours, and its reaction delivers your
  touch spells. An action dismisses it, or recalls it within 30 ft. Cast again to restore or reshape
  it.
spells.find-familiar.texts.material: 10 gp of charcoal, incense and herbs, consumed
spells.find-steed.name: Find Steed
spells.find-steed.description: >-
  Bind one spirit as a warhorse, pony, camel, elk or mastiff, with Intelligence at least 6 and one
  of your languages. You share thoughts within 1 mile. While you ride, spells that target only you
  can target it too. Cast again to bring it back whole.
spells.find-traps.name: Find Traps
spells.find-traps.description: >-
  Learn whether any deliberate trap is in range and in line of sight, and what sort of danger it is,
  but not where.
spells.find-the-path.name: Find the Path
spells.find-the-path.description: >-
  Know the distance, direction and shortest route to a fixed, familiar place on this plane. The
  route may not be safe.
spells.find-the-path.texts.material: 100 gp of divining tools, and something from the place
spells.finger-of-death.name: Finger of Death
spells.finger-of-death.description: >-
  7d8 + 30 necrotic, Constitution save for half. A humanoid that it kills rises on your next turn as
  a zombie, yours for good.
spells.fire-bolt.name: Fire Bolt
spells.fire-bolt.description: >-
  Ranged spell attack: 1d10 fire. Loose flammables ignite. Another die at levels 5, 11 and 17.
spells.fire-shield.name: Fire Shield
spells.fire-shield.description: >-
  Flames shed bright light for 10 ft and dim for 10 more. **Warm:** you resist cold, and a creature
  that hits you in melee from within 5 ft takes 2d8 fire. **Chill:** you resist fire, and it takes
  2d8 cold.
spells.fire-shield.texts.material: phosphorus or a firefly
spells.fire-storm.name: Fire Storm
spells.fire-storm.description: >-
  Ten joined 10-ft cubes: 7d10 fire, Dexterity save for half. Loose objects burn; you may spare
  plants.
spells.fireball.name: Fireball
spells.fireball.description: >-
  20-ft radius, around corners: 8d6 fire, Dexterity save for half. Loose flammables ignite. +1d6 per
  slot level above 3rd.
spells.fireball.texts.material: bat guano and sulfur
spells.flame-blade.name: Flame Blade
spells.flame-blade.description: >-
  Hold a blade of fire, with bright light for 10 ft and dim for 10 more. As an action, make a melee
  spell attack for 3d6 fire. If you drop it, a bonus action brings it back. +1d6 per two slot levels
  above 2nd.
spells.flame-blade.texts.material: a sumac leaf
spells.flame-strike.name: Flame Strike
spells.flame-strike.description: >-
  10-ft radius, 40 ft high: 4d6 fire and 4d6 radiant, Dexterity save for half. +1d6 of either per
  slot level above 5th.
spells.flame-strike.texts.material: sulfur
spells.flaming-sphere.name: Flaming Sphere
spells.flaming-sphere.description: >-
  A 5-ft ball of fire, with bright light for 20 ft and dim for 20 more. A bonus action rolls it 30
  ft, over 5-ft walls and 10-ft pits. A creature that it rams, or that ends a turn within 5 ft: 2d6
  fire, Dexterity save for half. +1d6 per slot level above 2nd.
spells.flaming-sphere.texts.material: tallow, brimstone and iron powder
spells.flesh-to-stone.name: Flesh to Stone
spells.flesh-to-stone.description: >-
  A creature of flesh makes a Constitution save or is restrained, then saves as each of its turns
  ends. Three successes free it; three failures petrify it, for good if you concentrate for the
  whole minute.
spells.flesh-to-stone.texts.material: lime, water and earth
spells.floating-disk.name: Floating Disk
spells.floating-disk.description: >-
  A 3-ft disk carries 500 lb, 3 ft off the ground, and follows within 20 ft of you. It can't cross a
  10-ft rise or drop. It ends if overloaded or 100 ft away.
spells.floating-disk.texts.material: mercury
spells.fly.name: Fly
spells.fly.description: >-
  A willing creature flies at 60 ft, and falls when the spell ends. One more target per slot level
  above 3rd.
spells.fly.texts.material: a wing feather
spells.fog-cloud.name: Fog Cloud
spells.fog-cloud.description: >-
  Fog heavily obscures a 20-ft radius, +20 ft per slot level above 1st. A 10 mph wind clears it.
spells.forbiddance.name: Forbiddance
spells.forbiddance.description: >-
  Nothing can teleport or cross planes into 40,000 square feet, 30 ft high. Your choice of
  celestials, elementals, fey, fiends and undead take 5d10 radiant or necrotic on entering or
  starting a turn there without the password. Casting it daily for 30 days consumes the materials
  and makes it last until dispelled.
spells.forbiddance.texts.material: holy water, incense and 1,000 gp of ruby powder
spells.forcecage.name: Forcecage
spells.forcecage.description: >-
  Trap whatever fits in a barred 20-ft cube, or in a solid 10-ft cube that also blocks spells.
  Leaving by teleport or planar travel takes a Charisma save. It blocks ethereal travel, and Dispel
  Magic can't end it.
spells.forcecage.texts.material: 1,500 gp of ruby dust
spells.foresight.name: Foresight
spells.foresight.description: >-
  A willing creature can't be surprised, and has advantage on attacks, checks and saves. Attacks
  against it have disadvantage. Only one target at a time.
spells.foresight.texts.material: a hummingbird feather
spells.freedom-of-movement.name: Freedom of Movement
spells.freedom-of-movement.description: >-
  A willing creature ignores difficult terrain and underwater penalties. Magic can't slow, paralyze
  or restrain it, and 5 ft of movement frees it from mundane bonds or a grapple.
spells.freedom-of-movement.texts.material: a leather strap
spells.freezing-sphere.name: Freezing Sphere
spells.freezing-sphere.description: >-
  60-ft radius: 10d6 cold, Constitution save for half, +1d6 per slot level above 6th. A 30-ft square
  of water freezes for 1 minute, holding swimmers until they use an action and pass a Strength check
  against your DC. You may keep the globe, to be thrown 40 ft or slung; it bursts after 1 minute.
spells.freezing-sphere.texts.material: a crystal sphere
spells.gaseous-form.name: Gaseous Form
spells.gaseous-form.description: >-
  A willing creature becomes mist that only flies, at 10 ft, and passes through cracks. It resists
  nonmagical damage, and has advantage on Strength, Dexterity and Constitution saves. It can't talk,
  handle things, attack or cast. The spell ends at 0 hit points.
spells.gaseous-form.texts.material: gauze and smoke
spells.gate.name: Gate
spells.gate.description: >-
  Open a portal, 5 to 20 ft wide, to an exact place on another plane, unless its ruler objects.
  Speak the true name of a creature on another plane to pull it through; you gain no hold over it.
spells.gate.texts.material: a 5,000 gp diamond
spells.geas.name: Geas
spells.geas.description: >-
  A creature that understands you makes a Wisdom save, or is charmed and bound to a command that
  isn't suicidal. Defying it deals 5d10 psychic, at most once a day. Remove Curse, Greater
  Restoration or Wish ends it. Lasts 1 year from 7th level, and for good at 9th.
spells.gentle-repose.name: Gentle Repose
spells.gentle-repose.description: >-
  A corpse doesn't decay and can't become undead. These days don't count against the time limit for
  raising it.
spells.gentle-repose.texts.material: salt, and a copper coin on each eye
spells.giant-insect.name: Giant Insect
spells.giant-insect.description: >-
  Ten centipedes, three spiders, five wasps or one scorpion become the giant kind. They obey your
  words and act on your turn.
spells.glibness.name: Glibness
spells.glibness.description: >-
  You may count the die of any Charisma check as 15, and magic reports that you speak the truth.
spells.globe-of-invulnerability.name: Globe of Invulnerability
spells.globe-of-invulnerability.description: >-
  Spells of 5th level or lower cast from outside can't affect anything in a fixed 10-ft radius,
  whatever their slot. One level higher per slot level above 6th.
spells.globe-of-invulnerability.texts.material: a glass bead
spells.glyph-of-warding.name: Glyph of Warding
spells.glyph-of-warding.description: >-
  Hide a glyph with a trigger of your choice on a surface, or in an object that stays within 10 ft.
  Investigation against your DC finds it. **Runes:** 20-ft radius, 5d8 acid, cold, fire, lightning
  or thunder, Dexterity save for half, +1d8 per slot level above 3rd. **Spell:** also cast a
  prepared spell, up to this slot's level, on one creature or an area. It is released at the
  intruder, and needs no concentration.
spells.glyph-of-warding.texts.material: incense and 200 gp of diamond powder, consumed
spells.goodberry.name: Goodberry
spells.goodberry.description: >-
  Make ten berries that keep for 24 hours. Eating one is an action, heals 1 hit point and feeds a
  creature for a day.
spells.goodberry.texts.material: mistletoe
spells.grease.name: Grease
spells.grease.description: >-
  A 10-ft square is difficult terrain. Creatures in it now, and any that enter or end a turn there,
  make a Dexterity save or fall prone.
spells.grease.texts.material: pork rind or butter
spells.greater-invisibility.name: Greater Invisibility
spells.greater-invisibility.description: >-
  The target and what it carries are invisible, even while it attacks or casts.
spells.greater-restoration.name: Greater Restoration
spells.greater-restoration.description: >-
  Remove one of these: a level of exhaustion, a charm, petrification, a curse or cursed attunement,
  all loss from one ability score, or one effect lowering maximum hit points.
spells.greater-restoration.texts.material: 100 gp of diamond dust, consumed
spells.guardian-of-faith.name: Guardian of Faith
spells.guardian-of-faith.description: >-
  A Large guardian stands still. An enemy that moves within 10 ft of it takes 20 radiant, Dexterity
  save for half, once a turn. It vanishes after dealing 60.
spells.guards-and-wards.name: Guards and Wards
spells.guards-and-wards.description: >-
  Ward 2,500 square feet, 20 ft high, exempting named people or a password. Corridors fill with fog
  (50% to go the wrong way at a junction), doors have Arcane Lock and ten look like walls, and
  stairs fill with Web. Add one: Dancing Lights in four corridors, two Magic Mouths, two Stinking
  Clouds, one Gust of Wind, or one Suggestion on a 5-ft square. Each is dispelled separately. A year
  of daily casting makes it permanent.
spells.guards-and-wards.texts.material: >-
  incense, brimstone, oil, string, umber hulk blood and a 10 gp silver rod
spells.guidance.name: Guidance
spells.guidance.description: >-
  A willing creature adds 1d4 to one ability check, before or after rolling. Then the spell ends.
spells.guiding-bolt.name: Guiding Bolt
spells.guiding-bolt.description: >-
  Ranged spell attack: 4d6 radiant, +1d6 per slot level above 1st. The next attack on the target
  before your next turn ends has advantage.
spells.gust-of-wind.name: Gust of Wind
spells.gust-of-wind.description: >-
  A 60-ft line, 10 ft wide, that a bonus action turns. Starting a turn in it: Strength save or be
  pushed 15 ft. Moving toward you costs double. It clears gas and snuffs flames (50% for lanterns).
spells.gust-of-wind.texts.material: a legume seed
spells.hallow.name: Hallow
spells.hallow.description: >-
  Your choice of celestials, elementals, fey, fiends and undead can't enter a 60-ft radius, or
  charm, frighten or possess anyone in it. Add one effect on creatures that you define, which a
  Charisma save ignores: courage, fear, darkness, daylight, silence, shared language, no undeath, no
  teleporting or planar travel, or resistance or vulnerability to one damage type other than
  bludgeoning, piercing and slashing.
spells.hallow.texts.material: 1,000 gp of herbs, oils and incense, consumed
spells.hallucinatory-terrain.name: Hallucinatory Terrain
spells.hallucinatory-terrain.description: >-
  Natural terrain in a 150-ft cube looks, sounds and smells like another kind. Buildings and
  creatures don't change. Touch, or Investigation against your DC, reveals it.
spells.hallucinatory-terrain.texts.material: a stone, a twig and a green plant
spells.harm.name: Harm
spells.harm.description: >-
  14d6 necrotic, Constitution save for half, leaving at least 1 hit point. On a failure, its hit
  point maximum drops by the damage for 1 hour, or until cured as a disease.
spells.haste.name: Haste
spells.haste.description: >-
  A willing creature gains +2 AC, double speed, advantage on Dexterity saves, and an extra action
  for one weapon attack, Dash, Disengage, Hide or Use an Object. When the spell ends, it loses its
  next turn.
spells.haste.texts.material: licorice root
spells.heal.name: Heal
spells.heal.description: >-
  Heal 70 hit points, +10 per slot level above 6th, and end blindness, deafness and diseases. Not
  undead or constructs.
spells.healing-word.name: Healing Word
spells.healing-word.description: >-
  Heal 1d4 + your casting modifier, +1d4 per slot level above 1st. Not undead or constructs.
spells.heat-metal.name: Heat Metal
spells.heat-metal.description: >-
  Now, and as a bonus action, a worked metal object deals 2d8 fire to whoever touches it. Its holder
  makes a Constitution save or drops it if it can. Keeping it gives disadvantage on attacks and
  checks until your next turn. +1d8 per slot level above 2nd.
spells.heat-metal.texts.material: iron and a flame
spells.hellish-rebuke.name: Hellish Rebuke
spells.hellish-rebuke.description: >-
  Your attacker takes 2d10 fire, Dexterity save for half. +1d10 per slot level above 1st.
spells.hellish-rebuke.texts.trigger: when a creature that you see within 60 ft damages you
spells.heroes-feast.name: Heroes' Feast
spells.heroes-feast.description: >-
  You and twelve others dine for 1 hour, and are cured of disease and poison. For 24 hours, each is
  immune to poison and fear, has advantage on Wisdom saves, and adds 2d10 to current and maximum hit
  points.
spells.heroes-feast.texts.material: a 1,000 gp jeweled bowl, consumed
spells.heroism.name: Heroism
spells.heroism.description: >-
  A willing creature can't be frightened, and gains your casting modifier in temporary hit points as
  each of its turns starts. They go when the spell ends. One more target per slot level above 1st.
spells.heroism.actions.take-heart.name: Gain temporary hit points
spells.heroism.actions.take-heart.params.mod.name: Caster's modifier
spells.heroism.actions.take-heart.params.mod.description: >-
  Leave it empty if you cast the spell yourself.
spells.hideous-laughter.name: Hideous Laughter
spells.hideous-laughter.description: >-
  A creature with Intelligence 5 or more makes a Wisdom save, or lies prone and incapacitated. It
  saves again as each of its turns ends, and with advantage when damaged.
spells.hideous-laughter.texts.material: tiny tarts and a feather
spells.hold-monster.name: Hold Monster
spells.hold-monster.description: >-
  A creature that isn't undead makes a Wisdom save or is paralyzed, saving again as each of its
  turns ends. One more target per slot level above 5th, all within 30 ft of each other.
spells.hold-monster.texts.material: a piece of iron
spells.hold-person.name: Hold Person
spells.hold-person.description: >-
  A humanoid makes a Wisdom save or is paralyzed, saving again as each of its turns ends. One more
  target per slot level above 2nd, all within 30 ft of each other.
spells.hold-person.texts.material: a piece of iron
spells.holy-aura.name: Holy Aura
spells.holy-aura.description: >-
  Chosen creatures now within 30 ft have advantage on saves, and attacks against them have
  disadvantage. A fiend or undead that hits one in melee makes a Constitution save or is blinded
  until the spell ends.
spells.holy-aura.texts.material: a 1,000 gp reliquary
spells.hunters-mark.name: Hunter's Mark
spells.hunters-mark.description: >-
  Your weapon hits on one creature add 1d6 damage, and you have advantage on Perception and Survival
  to find it. Once it drops, a bonus action marks another. Lasts 8 hours from 3rd level, and 24 from
  5th.
spells.hypnotic-pattern.name: Hypnotic Pattern
spells.hypnotic-pattern.description: >-
  Creatures that see it in a 30-ft cube make a Wisdom save, or are charmed and incapacitated with
  speed 0. Damage, or an action to shake one, frees it.
spells.hypnotic-pattern.texts.material: glowing incense or a phosphorescent vial
spells.ice-storm.name: Ice Storm
spells.ice-storm.description: >-
  20-ft radius, 40 ft high: 2d8 bludgeoning and 4d6 cold, Dexterity save for half. It is difficult
  terrain until your next turn ends. +1d8 bludgeoning per slot level above 4th.
spells.ice-storm.texts.material: dust and water
spells.identify.name: Identify
spells.identify.description: >-
  Learn an item's magical properties, use, attunement and charges, and which spells made or affect
  it. On a creature, learn which spells affect it.
spells.identify.texts.material: a 100 gp pearl and an owl feather
spells.illusory-script.name: Illusory Script
spells.illusory-script.description: >-
  Only you, those you name and creatures with truesight can read what you write. Others see an
  unknown script or a different message.
spells.illusory-script.texts.material: 10 gp of lead ink, consumed
spells.imprisonment.name: Imprisonment
spells.imprisonment.description: >-
  Wisdom save or be held, ageless and hidden from divination: buried deep, chained and restrained,
  shut in a demiplane, shrunk into a gem, or asleep. Success makes it immune to your later castings.
  You may set a condition for release. Only a 9th-level Dispel Magic ends it otherwise.
spells.imprisonment.texts.material: the target's likeness, and a focus worth 500 gp per Hit Die
spells.incendiary-cloud.name: Incendiary Cloud
spells.incendiary-cloud.description: >-
  Heavily obscuring smoke of 20-ft radius drifts 10 ft away from you each turn. Creatures in it now,
  and any that enter or end a turn there: 10d8 fire, Dexterity save for half. A 10 mph wind clears
  it.
spells.inflict-wounds.name: Inflict Wounds
spells.inflict-wounds.description: >-
  Melee spell attack: 3d10 necrotic, +1d10 per slot level above 1st.
spells.insect-plague.name: Insect Plague
spells.insect-plague.description: >-
  A 20-ft radius is lightly obscured, difficult terrain. Creatures in it now, and any that enter or
  end a turn there: 4d10 piercing, Constitution save for half. +1d10 per slot level above 5th.
spells.insect-plague.texts.material: sugar, grain and fat
spells.instant-summons.name: Instant Summons
spells.instant-summons.description: >-
  Mark an object of up to 10 lb and 6 ft. Later, crush the sapphire as an action to call it to your
  hand from any plane. If someone holds it, you learn who and roughly where instead.
spells.instant-summons.texts.material: a 1,000 gp sapphire
spells.invisibility.name: Invisibility
spells.invisibility.description: >-
  The target and what it carries are invisible until it attacks or casts. One more target per slot
  level above 2nd.
spells.invisibility.texts.material: an eyelash in gum arabic
spells.irresistible-dance.name: Irresistible Dance
spells.irresistible-dance.description: >-
  With no first save, a creature that can be charmed dances on the spot. It has disadvantage on
  attacks and Dexterity saves, and attacks against it have advantage. Its action buys a Wisdom save
  to stop.
spells.jump.name: Jump
spells.jump.description: The target jumps three times as far.
spells.jump.texts.material: a grasshopper's leg
spells.knock.name: Knock
spells.knock.description: >-
  Undo one mundane lock, bar or jam, or suppress an Arcane Lock for 10 minutes. The knock is heard
  for 300 ft.
spells.legend-lore.name: Legend Lore
spells.legend-lore.description: >-
  Learn true, perhaps figurative, lore about a legendary person, place or thing. The more you know
  already, the more you learn.
spells.legend-lore.texts.material: 250 gp of incense, consumed, and four 50 gp ivory strips
spells.lesser-restoration.name: Lesser Restoration
spells.lesser-restoration.description: >-
  End one disease, or one of blinded, deafened, paralyzed and poisoned.
spells.levitate.name: Levitate
spells.levitate.description: >-
  A creature or object of up to 500 lb floats up 20 ft; the unwilling get a Constitution save. It
  moves only by pushing off things. Shift it 20 ft up or down as an action, or as movement if it is
  you. It lands gently.
spells.levitate.texts.material: a leather loop or bent gold wire
spells.light.name: Light
spells.light.description: >-
  An object of up to 10 ft sheds bright light for 20 ft and dim for 20 more. An enemy holding it
  avoids this with a Dexterity save. Only one at a time.
spells.light.texts.material: a firefly or glowing moss
spells.lightning-bolt.name: Lightning Bolt
spells.lightning-bolt.description: >-
  100-ft line, 5 ft wide: 8d6 lightning, Dexterity save for half. Loose flammables ignite. +1d6 per
  slot level above 3rd.
spells.lightning-bolt.texts.material: fur and a rod of amber or glass
spells.locate-animals-or-plants.name: Locate Animals or Plants
spells.locate-animals-or-plants.description: >-
  Learn the direction and distance of the nearest beast or plant of one kind within 5 miles.
spells.locate-animals-or-plants.texts.material: bloodhound fur
spells.locate-creature.name: Locate Creature
spells.locate-creature.description: >-
  Sense the direction of a familiar creature within 1,000 ft, or of the nearest of a kind that you
  have seen from 30 ft. A changed form, or 10 ft of running water, foils it.
spells.locate-creature.texts.material: bloodhound fur
spells.locate-object.name: Locate Object
spells.locate-object.description: >-
  Sense the direction of an object within 1,000 ft that you have seen from 30 ft, or of the nearest
  of a kind. Lead blocks it.
spells.locate-object.texts.material: a forked twig
spells.longstrider.name: Longstrider
spells.longstrider.description: >-
  The target's speed rises by 10 ft. One more target per slot level above 1st.
spells.longstrider.texts.material: dirt
spells.mage-armor.name: Mage Armor
spells.mage-armor.description: >-
  A willing creature with no armor has a base AC of 13 + its Dexterity modifier. Putting on armor
  ends it.
spells.mage-armor.texts.material: cured leather
spells.mage-hand.name: Mage Hand
spells.mage-hand.description: >-
  A ghostly hand within 30 ft of you. As an action, move it 30 ft and handle something of up to 10
  lb. It can't attack or use magic items.
spells.magic-circle.name: Magic Circle
spells.magic-circle.description: >-
  Your choice of celestials, elementals, fey, fiends and undead can't enter a 10-ft radius, 20 ft
  high, except by magical travel and a Charisma save. They attack those inside with disadvantage,
  and can't charm, frighten or possess them. It can face inward instead. +1 hour per slot level
  above 3rd.
spells.magic-circle.texts.material: 100 gp of holy water, or silver and iron powder, consumed
spells.magic-jar.name: Magic Jar
spells.magic-jar.description: >-
  Your soul moves into the container. As an action, return to your body and end the spell, or try to
  possess a humanoid within 100 ft: Charisma save, and success protects it for 24 hours. You use its
  statistics, with your own mental scores and class features, while its soul waits in the jar. If
  the host dies, make a Charisma save against your own DC to reach the jar within 100 ft, or die.
  When the spell ends or the jar breaks, a soul with no living body of its own within 100 ft dies.
spells.magic-jar.texts.material: an ornate container worth 500 gp
spells.magic-missile.name: Magic Missile
spells.magic-missile.description: >-
  Three darts each deal 1d4 + 1 force to creatures that you see, and never miss. One more dart per
  slot level above 1st.
spells.magic-mouth.name: Magic Mouth
spells.magic-mouth.description: >-
  A loose object speaks up to 25 words in your voice, once or every time, when something you specify
  is seen or heard within 30 ft.
spells.magic-mouth.texts.material: honeycomb and 10 gp of jade dust, consumed
spells.magic-weapon.name: Magic Weapon
spells.magic-weapon.description: >-
  A nonmagical weapon becomes magical, with +1 to attack and damage: +2 from 4th level, +3 from 6th.
  On the sheet, cast it on whoever wields the weapon.
spells.magnificent-mansion.name: Magnificent Mansion
spells.magnificent-mansion.description: >-
  A door that admits only your guests, invisible when shut, leads to a furnished house of up to
  fifty 10-ft cubes. It has a banquet for 100, and 100 servants who can't fight or leave. Nothing
  that it makes lasts outside.
spells.magnificent-mansion.texts.material: >-
  an ivory portal, marble and a silver spoon, worth 5 gp each
spells.major-image.name: Major Image
spells.major-image.description: >-
  An illusion of up to a 20-ft cube, with harmless sound, smell and temperature. An action moves and
  animates it. Touch reveals it, as does an action and Investigation against your DC. From 6th level
  it lasts until dispelled, with no concentration.
spells.major-image.texts.material: fleece
spells.mass-cure-wounds.name: Mass Cure Wounds
spells.mass-cure-wounds.description: >-
  Six creatures in a 30-ft radius each heal 3d8 + your casting modifier, +1d8 per slot level above
  5th. Not undead or constructs.
spells.mass-heal.name: Mass Heal
spells.mass-heal.description: >-
  Share out 700 hit points of healing among creatures that you see, and end their blindness,
  deafness and diseases. Not undead or constructs.
spells.mass-healing-word.name: Mass Healing Word
spells.mass-healing-word.description: >-
  Six creatures each heal 1d4 + your casting modifier, +1d4 per slot level above 3rd. Not undead or
  constructs.
spells.mass-suggestion.name: Mass Suggestion
spells.mass-suggestion.description: >-
  Twelve creatures that understand you and can be charmed: Wisdom save, or follow a short,
  reasonable-sounding suggestion until it is done or your side damages them. Lasts 10 days at 7th
  level, 30 at 8th, and a year and a day at 9th.
spells.mass-suggestion.texts.material: a snake's tongue, and honeycomb or sweet oil
spells.maze.name: Maze
spells.maze.description: >-
  With no save, a creature vanishes into a labyrinth. It gets out with an action and a DC 20
  Intelligence check, which minotaurs and goristros always pass.
spells.meld-into-stone.name: Meld Into Stone
spells.meld-into-stone.description: >-
  Hide inside stone large enough to hold you. You can't see out, listen with disadvantage, and can
  cast only on yourself. Breaking or reshaping it throws you out prone with 6d6 bludgeoning, or 50
  if it is destroyed.
spells.mending.name: Mending
spells.mending.description: Repair one break or tear of up to 1 ft. Lost magic doesn't return.
spells.mending.texts.material: two lodestones
spells.message.name: Message
spells.message.description: >-
  Trade a private whisper with one creature, around corners, or through walls if you know it is
  there. Blocked by silence, 1 ft of stone, 1 inch of metal, thin lead or 3 ft of wood.
spells.message.texts.material: copper wire
spells.meteor-swarm.name: Meteor Swarm
spells.meteor-swarm.description: >-
  Four bursts of 40-ft radius: 20d6 fire and 20d6 bludgeoning, Dexterity save for half, once per
  creature. Loose objects are smashed and burn.
spells.mind-blank.name: Mind Blank
spells.mind-blank.description: >-
  A willing creature is immune to psychic damage, charm, mind reading and divination, even by Wish.
spells.minor-illusion.name: Minor Illusion
spells.minor-illusion.description: >-
  Make one sound, up to a scream, or the silent image of an object up to a 5-ft cube. Touch reveals
  an image; an action and Investigation against your DC reveals either.
spells.minor-illusion.texts.material: fleece
spells.mirage-arcane.name: Mirage Arcane
spells.mirage-arcane.description: >-
  A square mile looks, sounds, smells and feels like other terrain of the same general shape,
  buildings included. It can add or remove difficult terrain, but doesn't hide creatures. Truesight
  sees through it, yet still feels it.
spells.mirror-image.name: Mirror Image
spells.mirror-image.description: >-
  Three duplicates, with AC 10 + your Dexterity modifier. When attacked, roll a d20: a duplicate is
  the target on 6 or more with three left, 8 with two, 11 with one. A hit destroys it. Attackers
  that need no sight, or see through illusions, ignore them.
spells.mislead.name: Mislead
spells.mislead.description: >-
  You are invisible until you attack or cast, and a double stands in your place. An action moves it
  at twice your speed and makes it speak. A bonus action swaps your senses for its senses, or back.
spells.misty-step.name: Misty Step
spells.misty-step.description: Teleport 30 ft to a free space that you see.
spells.modify-memory.name: Modify Memory
spells.modify-memory.description: >-
  Wisdom save, with advantage if you are fighting it, or be charmed and incapacitated. Speaking its
  language, you erase, sharpen or rewrite 10 minutes from its last 24 hours. Damage or another spell
  spoils it; Remove Curse or Greater Restoration undoes it. Reaches back 7 days at 6th level, 30 at
  7th, a year at 8th, and any time at 9th.
spells.moonbeam.name: Moonbeam
spells.moonbeam.description: >-
  A dim beam of 5-ft radius, 40 ft high, that an action moves 60 ft. Entering it or starting a turn
  there: 2d10 radiant, Constitution save for half. Shapechangers have disadvantage, and revert on a
  failure. +1d10 per slot level above 2nd.
spells.moonbeam.texts.material: moonseeds and feldspar
spells.move-earth.name: Move Earth
spells.move-earth.description: >-
  Every 10 minutes, reshape the dirt, sand or clay of a 40-ft square by up to 20 ft. It is too slow
  to trap anyone, and doesn't work stone.
spells.move-earth.texts.material: an iron blade and a bag of soils
spells.nondetection.name: Nondetection
spells.nondetection.description: >-
  A willing creature, or a place or object of up to 10 ft, can't be targeted by divination or seen
  by scrying.
spells.nondetection.texts.material: 25 gp of diamond dust, consumed
spells.pass-without-trace.name: Pass Without Trace
spells.pass-without-trace.description: >-
  You and chosen creatures within 30 ft gain +10 to Stealth, and only magic can track you.
spells.pass-without-trace.texts.material: mistletoe ash and spruce
spells.passwall.name: Passwall
spells.passwall.description: >-
  Open a passage 5 ft wide, 8 ft high and 20 ft deep in wood, plaster or stone. Anything inside is
  safely pushed out when it closes.
spells.passwall.texts.material: sesame seeds
spells.phantasmal-killer.name: Phantasmal Killer
spells.phantasmal-killer.description: >-
  Wisdom save or be frightened. As each of its turns ends, it saves again: a failure deals 4d10
  psychic, and a success ends the spell. +1d10 per slot level above 4th.
spells.phantom-steed.name: Phantom Steed
spells.phantom-steed.description: >-
  A saddled riding horse with speed 100 ft, which covers 10 miles an hour, or 13 at a fast pace. Any
  damage ends the spell, and it then fades over 1 minute.
spells.planar-ally.name: Planar Ally
spells.planar-ally.description: >-
  A power that you know sends a celestial, elemental or fiend, which may serve for a price: about
  100 gp a minute, 1,000 an hour, or 10,000 a day for up to 10 days. Safe or congenial work costs
  half or less. It takes a share of experience.
spells.planar-binding.name: Planar Binding
spells.planar-binding.description: >-
  A celestial, elemental, fey or fiend that stays in range for the casting makes a Charisma save, or
  obeys the letter of your orders. The spell that summoned it lasts as long. Lasts 10 days at 6th
  level, 30 at 7th, 180 at 8th, and a year and a day at 9th.
spells.planar-binding.texts.material: a 1,000 gp jewel, consumed
spells.plane-shift.name: Plane Shift
spells.plane-shift.description: >-
  You and eight willing creatures travel to near a named place on another plane, or to a
  teleportation circle that you know there. Or make a melee spell attack: on a hit, Charisma save or
  be sent to a random spot on a plane that you name.
spells.plane-shift.texts.material: a 250 gp fork attuned to the plane
spells.plant-growth.name: Plant Growth
spells.plant-growth.description: >-
  As an action, plants in a 100-ft radius thicken wherever you choose, so that each foot of movement
  costs 4. Cast over 8 hours, it doubles the harvest within half a mile for a year.
spells.poison-spray.name: Poison Spray
spells.poison-spray.description: >-
  Constitution save or 1d12 poison. Another die at levels 5, 11 and 17.
spells.polymorph.name: Polymorph
spells.polymorph.description: >-
  A creature becomes a beast of CR up to its own CR or level. The unwilling get a Wisdom save, which
  shapechangers pass. It takes all the beast's statistics and hit points, can't speak or cast, and
  its gear melds. At 0 hit points it reverts, and excess damage carries over.
spells.polymorph.texts.material: a cocoon
spells.power-word-kill.name: Power Word Kill
spells.power-word-kill.description: A creature with 100 hit points or fewer dies, with no save.
spells.power-word-stun.name: Power Word Stun
spells.power-word-stun.description: >-
  A creature with 150 hit points or fewer is stunned. It makes a Constitution save to recover as
  each of its turns ends.
spells.prayer-of-healing.name: Prayer of Healing
spells.prayer-of-healing.description: >-
  Six creatures each heal 2d8 + your casting modifier, +1d8 per slot level above 2nd. Not undead or
  constructs.
spells.prestidigitation.name: Prestidigitation
spells.prestidigitation.description: >-
  A small trick: a harmless sight, sound or smell; light or snuff a small fire; clean, soil, warm,
  chill or flavor a cubic foot; leave a mark for an hour; or hold a trinket until your next turn
  ends. Three can last at once.
spells.prismatic-spray.name: Prismatic Spray
spells.prismatic-spray.description: >-
  60-ft cone: each creature makes a Dexterity save against a ray picked by a d8. **1–5:** 10d6 fire,
  acid, lightning, poison or cold, half on a save. **6:** restrained, with a Constitution save as
  each of its turns ends; three successes free it, three failures petrify it. **7:** blinded until
  your next turn, then a Wisdom save or be sent to another plane. **8:** two rays, rerolling 8s.
spells.prismatic-wall.name: Prismatic Wall
spells.prismatic-wall.description: |-
  An opaque wall 90 ft by 30 ft, or a 30-ft globe, harmless to those you name. It sheds bright light
  for 100 ft and dim for 100 more. Others that see it from within 20 ft make a Constitution save or
  are blinded for 1 minute. Crossing takes a Dexterity save per layer, for half damage or no effect.
  Layers fall only in order.

  | Layer | Effect | Blocks | Destroyed by |
  |---|---|---|---|
  | Red | 10d6 fire | Mundane missiles | 25 cold |
  | Orange | 10d6 acid | Magical missiles | Strong wind |
  | Yellow | 10d6 lightning | | 60 force |
  | Green | 10d6 poison | | Passwall |
  | Blue | 10d6 cold | | 25 fire |
  | Indigo | As ray 6 of Prismatic Spray | Spells | Daylight |
  | Violet | As ray 7 of Prismatic Spray | | Dispel Magic |
spells.private-sanctum.name: Private Sanctum
spells.private-sanctum.description: >-
  A cube of 5 to 100 ft blocks any of these: sound, sight, scrying, divination, teleporting and
  planar travel. +100 ft per slot level above 4th. A year of daily casting makes it permanent.
spells.private-sanctum.texts.material: lead sheet, opaque glass, cloth and chrysolite powder
spells.produce-flame.name: Produce Flame
spells.produce-flame.description: >-
  Hold a flame, with bright light for 10 ft and dim for 10 more. Now, or as an action, end it by
  hurling it 30 ft: ranged spell attack for 1d8 fire. Another die at levels 5, 11 and 17.
spells.programmed-illusion.name: Programmed Illusion
spells.programmed-illusion.description: >-
  An illusion of up to a 30-ft cube plays a 5-minute scene, with sound, when something you specify
  is seen or heard within 30 ft. It resets in 10 minutes. Touch reveals it, as does an action and
  Investigation against your DC.
spells.programmed-illusion.texts.material: fleece and 25 gp of jade dust
spells.project-image.name: Project Image
spells.project-image.description: >-
  Your double appears at a place that you have seen. An action moves it at twice your speed and
  makes it speak. A bonus action swaps your senses for its senses, or back. Damage ends it. Touch
  reveals it, as does an action and Investigation against your DC.
spells.project-image.texts.material: a 5 gp model of you
spells.protection-from-energy.name: Protection from Energy
spells.protection-from-energy.description: >-
  A willing creature resists one of acid, cold, fire, lightning and thunder.
spells.protection-from-evil-and-good.name: Protection from Evil and Good
spells.protection-from-evil-and-good.description: >-
  Aberrations, celestials, elementals, fey, fiends and undead attack a willing creature with
  disadvantage, and can't charm, frighten or possess it. It has advantage on saves to end such
  effects already on it.
spells.protection-from-evil-and-good.texts.material: >-
  holy water, or powdered silver and iron, consumed
spells.protection-from-poison.name: Protection from Poison
spells.protection-from-poison.description: >-
  End one poison in the target. It resists poison damage, and has advantage on saves against being
  poisoned.
spells.purify-food-and-drink.name: Purify Food and Drink
spells.purify-food-and-drink.description: >-
  Rid the mundane food and drink in a 5-ft radius of poison and disease.
spells.raise-dead.name: Raise Dead
spells.raise-dead.description: >-
  A willing creature dead for up to 10 days returns with 1 hit point, free of poison and mundane
  disease. Missing parts stay missing, and undead are beyond it. It has −4 on attacks, saves and
  checks, easing by 1 per long rest.
spells.raise-dead.texts.material: a 500 gp diamond, consumed
spells.ray-of-enfeeblement.name: Ray of Enfeeblement
spells.ray-of-enfeeblement.description: >-
  Ranged spell attack: the target's Strength weapon attacks deal half damage. It makes a
  Constitution save to recover as each of its turns ends.
spells.ray-of-frost.name: Ray of Frost
spells.ray-of-frost.description: >-
  Ranged spell attack: 1d8 cold, and −10 ft speed until your next turn starts. Another die at levels
  5, 11 and 17.
spells.regenerate.name: Regenerate
spells.regenerate.description: >-
  Heal 4d8 + 15, then 1 hit point as each of the target's turns starts (10 a minute). Lost limbs
  regrow in 2 minutes, or reattach at once.
spells.regenerate.texts.material: a prayer wheel and holy water
spells.reincarnate.name: Reincarnate
spells.reincarnate.description: >-
  A willing humanoid dead for up to 10 days returns in a new adult body, swapping its racial traits.
  By d100: 1–4 dragonborn, 5–13 hill dwarf, 14–21 mountain dwarf, 22–25 dark elf, 26–34 high elf,
  35–42 wood elf, 43–46 forest gnome, 47–52 rock gnome, 53–56 half-elf, 57–60 half-orc, 61–68
  lightfoot halfling, 69–76 stout halfling, 77–96 human, 97–100 tiefling.
spells.reincarnate.texts.material: 1,000 gp of rare oils, consumed
spells.remove-curse.name: Remove Curse
spells.remove-curse.description: >-
  End every curse on a creature or object. A cursed magic item stays cursed, but its owner's
  attunement breaks.
spells.resilient-sphere.name: Resilient Sphere
spells.resilient-sphere.description: >-
  Seal a Large or smaller target in a weightless globe; the unwilling get a Dexterity save. Nothing
  but air passes in or out. Its occupant can roll it at half speed as an action. Only Disintegrate
  harms it.
spells.resilient-sphere.texts.material: matching hemispheres of crystal and gum arabic
spells.resistance.name: Resistance
spells.resistance.description: >-
  A willing creature adds 1d4 to one save, before or after rolling. Then the spell ends.
spells.resistance.texts.material: a tiny cloak
spells.resurrection.name: Resurrection
spells.resurrection.description: >-
  A willing creature dead for up to a century, not undead nor of old age, returns whole, with all
  its hit points, free of poison and mundane disease. It has −4 on attacks, saves and checks, easing
  by 1 per long rest. If it was dead a year or more, you can't cast, and have disadvantage on those
  rolls, until a long rest.
spells.resurrection.texts.material: a 1,000 gp diamond, consumed
spells.reverse-gravity.name: Reverse Gravity
spells.reverse-gravity.description: >-
  Everything loose in a 50-ft radius falls up to 100 ft upward, and falls back when the spell ends.
  A Dexterity save grabs something fixed in reach.
spells.reverse-gravity.texts.material: a lodestone and iron filings
spells.revivify.name: Revivify
spells.revivify.description: >-
  A creature dead for up to 1 minute, not of old age, returns with 1 hit point. Missing parts stay
  missing.
spells.revivify.texts.material: 300 gp of diamonds, consumed
spells.rope-trick.name: Rope Trick
spells.rope-trick.description: >-
  Up to 60 ft of rope rises to an invisible room for eight Medium creatures, who can pull it in and
  see out. Attacks and spells can't cross the entrance.
spells.rope-trick.texts.material: corn extract and twisted parchment
spells.sacred-flame.name: Sacred Flame
spells.sacred-flame.description: >-
  Dexterity save, with no benefit from cover, or 1d8 radiant. Another die at levels 5, 11 and 17.
spells.sanctuary.name: Sanctuary
spells.sanctuary.description: >-
  Whoever aims an attack or harmful spell at the target makes a Wisdom save, or must pick another
  target or waste it. Areas still reach it. It ends if the target attacks, or casts a spell on an
  enemy.
spells.sanctuary.texts.material: a silver mirror
spells.scorching-ray.name: Scorching Ray
spells.scorching-ray.description: >-
  Three rays, at any targets, each a ranged spell attack for 2d6 fire. One more ray per slot level
  above 2nd.
spells.scrying.name: Scrying
spells.scrying.description: >-
  Watch and hear a place you have seen, or a creature on this plane that fails a Wisdom save,
  through an invisible sensor within 10 ft of it. Success protects it for 24 hours. Its save has +5
  if you have only heard of it, or −5 if you know it well; and −2 if you hold a likeness, −4 a
  possession, or −10 part of its body.
spells.scrying.texts.material: a 1,000 gp mirror, font or crystal ball
spells.secret-chest.name: Secret Chest
spells.secret-chest.description: >-
  Hide a chest of 12 cubic feet on the Ethereal Plane. An action with the replica recalls it or
  sends it back. After 60 days, each day adds a 5% chance that the spell ends; a chest still away is
  then lost.
spells.secret-chest.texts.material: a 5,000 gp chest and a 50 gp replica
spells.see-invisibility.name: See Invisibility
spells.see-invisibility.description: You see invisible things, and into the Ethereal Plane.
spells.see-invisibility.texts.material: talc and silver powder
spells.seeming.name: Seeming
spells.seeming.description: >-
  Any creatures that you see, and their gear, look different, with the same limbs and within 1 ft of
  their height. The unwilling get a Charisma save. Touch reveals it, as does an action and
  Investigation against your DC.
spells.sending.name: Sending
spells.sending.description: >-
  Send 25 words to a familiar creature anywhere, which can reply at once. Between planes it fails 5%
  of the time.
spells.sending.texts.material: copper wire
spells.sequester.name: Sequester
spells.sequester.description: >-
  A willing creature or an object is invisible, hidden from divination and frozen in time. It ends
  on damage, or on a condition you set that happens within 1 mile.
spells.sequester.texts.material: 5,000 gp of gem dust, consumed
spells.shapechange.name: Shapechange
spells.shapechange.description: >-
  Become an average creature of a kind you have seen, of CR up to your level, but no construct or
  undead. Take its statistics and hit points, without legendary actions or spellcasting. Keep your
  mental scores, proficiencies and whatever features the body allows. An action changes form again,
  never raising hit points. At 0 you revert, and excess damage carries over.
spells.shapechange.texts.material: a 1,500 gp jade circlet
spells.shatter.name: Shatter
spells.shatter.description: >-
  10-ft radius: 3d8 thunder, Constitution save for half. Creatures of stone, crystal or metal have
  disadvantage, and loose objects take it too. +1d8 per slot level above 2nd.
spells.shatter.texts.material: mica
spells.shield.name: Shield
spells.shield.description: >-
  +5 AC until your next turn starts, counting against the triggering attack. Magic Missile can't
  harm you.
spells.shield.texts.trigger: when you are hit, or targeted by Magic Missile
spells.shield-of-faith.name: Shield of Faith
spells.shield-of-faith.description: One creature gains +2 AC.
spells.shield-of-faith.texts.material: a scrap of scripture
spells.shillelagh.name: Shillelagh
spells.shillelagh.description: >-
  While you hold it, your club or quarterstaff is magical, deals a d8, and may use your spellcasting
  ability in place of Strength.
spells.shillelagh.texts.material: mistletoe, shamrock, and a club or quarterstaff
spells.shocking-grasp.name: Shocking Grasp
spells.shocking-grasp.description: >-
  Melee spell attack, with advantage against metal armor: 1d8 lightning, and no reactions until the
  target's next turn. Another die at levels 5, 11 and 17.
spells.silence.name: Silence
spells.silence.description: >-
  No sound exists in a 20-ft radius. Creatures inside are deafened, immune to thunder, and can't use
  verbal components.
spells.silent-image.name: Silent Image
spells.silent-image.description: >-
  A purely visual illusion of up to a 15-ft cube. An action moves and animates it. Touch reveals it,
  as does an action and Investigation against your DC.
spells.silent-image.texts.material: fleece
spells.simulacrum.name: Simulacrum
spells.simulacrum.description: >-
  Make one obedient double of a beast or humanoid, with half its hit point maximum and no gear. It
  acts on your turn, and never learns or regains spell slots. Repairs cost 100 gp per hit point. It
  melts at 0, or when you make another.
spells.simulacrum.texts.material: >-
  snow or ice, a piece of the creature, and 1,500 gp of ruby powder, consumed
spells.sleep.name: Sleep
spells.sleep.description: >-
  Roll 5d8, +2d8 per slot level above 1st. In a 20-ft radius, creatures fall unconscious from the
  lowest current hit points up, while the total covers their hit points. Damage or a shake wakes
  one. Undead and those immune to charm are skipped.
spells.sleep.texts.material: sand, rose petals or a cricket
spells.sleet-storm.name: Sleet Storm
spells.sleet-storm.description: >-
  A 40-ft radius, 20 ft high, is heavily obscured, difficult terrain, and flames go out. Entering it
  or starting a turn there: Dexterity save or fall prone. Concentrating there takes a Constitution
  save against your DC.
spells.sleet-storm.texts.material: dust and water
spells.slow.name: Slow
spells.slow.description: >-
  Six creatures in a 40-ft cube: Wisdom save, repeated as each of its turns ends. On a failure: half
  speed, −2 AC and Dexterity saves, no reactions, one attack a turn, and an action or a bonus action
  but not both. On 11 or more on a d20, its one-action spell takes its next action too.
spells.slow.texts.material: molasses
spells.spare-the-dying.name: Spare the Dying
spells.spare-the-dying.description: >-
  A living creature at 0 hit points becomes stable. Not undead or constructs.
spells.speak-with-animals.name: Speak with Animals
spells.speak-with-animals.description: >-
  Talk with beasts. They can tell of nearby places and the past day, as far as their wits allow, and
  may do a small favor.
spells.speak-with-dead.name: Speak with Dead
spells.speak-with-dead.description: >-
  A corpse with a mouth answers five questions from what it knew in life, briefly, and may lie to an
  enemy. It fails on undead, or if used on that corpse in the last 10 days.
spells.speak-with-dead.texts.material: incense
spells.speak-with-plants.name: Speak with Plants
spells.speak-with-plants.description: >-
  Plants within 30 ft tell of the past day and do simple tasks without uprooting. They can make or
  clear difficult terrain, and release a creature from Entangle.
spells.spider-climb.name: Spider Climb
spells.spider-climb.description: >-
  A willing creature climbs walls and ceilings at its walking speed, with its hands free.
spells.spider-climb.texts.material: bitumen and a spider
spells.spike-growth.name: Spike Growth
spells.spike-growth.description: >-
  A 20-ft radius is difficult terrain that deals 2d4 piercing per 5 ft moved. Anyone who didn't see
  it cast needs Perception against your DC to notice.
spells.spike-growth.texts.material: seven thorns
spells.spirit-guardians.name: Spirit Guardians
spells.spirit-guardians.description: >-
  Creatures within 15 ft of you, except those you name, move at half speed. Entering the area or
  starting a turn there: 3d8 radiant (necrotic if you are evil), Wisdom save for half. +1d8 per slot
  level above 3rd.
spells.spirit-guardians.texts.material: a holy symbol
spells.spiritual-weapon.name: Spiritual Weapon
spells.spiritual-weapon.description: >-
  A floating weapon makes a melee spell attack for 1d8 + your casting modifier force. As a bonus
  action, move it 20 ft and attack again. +1d8 per two slot levels above 2nd.
spells.stinking-cloud.name: Stinking Cloud
spells.stinking-cloud.description: >-
  Gas heavily obscures a 20-ft radius. Starting a turn wholly inside: Constitution save against
  poison, or lose its action. Creatures that don't breathe are safe. A 10 mph wind clears it in 4
  rounds, a 20 mph wind in 1.
spells.stinking-cloud.texts.material: a rotten egg or skunk cabbage
spells.stone-shape.name: Stone Shape
spells.stone-shape.description: >-
  Mold up to 5 ft of stone into any shape, such as a passage or a box, with at most two hinges and a
  latch.
spells.stone-shape.texts.material: soft clay
spells.stoneskin.name: Stoneskin
spells.stoneskin.description: >-
  A willing creature resists nonmagical bludgeoning, piercing and slashing.
spells.stoneskin.texts.material: 100 gp of diamond dust, consumed
spells.storm-of-vengeance.name: Storm of Vengeance
spells.storm-of-vengeance.description: >-
  Under a cloud of 360-ft radius: Constitution save, or 2d6 thunder and deafened for 5 minutes.
  **Round 2:** 1d6 acid to all. **Round 3:** six targets take 10d6 lightning, Dexterity save for
  half. **Round 4:** 2d6 bludgeoning to all. **Rounds 5–10:** 1d6 cold to all; the area is heavily
  obscured, difficult terrain that stops ranged weapons, clears fog and tests concentration.
spells.storm-of-vengeance.actions.rage-on.name: Later round
spells.storm-of-vengeance.actions.rage-on.params.round.name: Round
spells.suggestion.name: Suggestion
spells.suggestion.description: >-
  A creature that understands you and can be charmed: Wisdom save, or follow a short,
  reasonable-sounding suggestion until it is done or your side damages it. Plainly harmful orders
  fail.
spells.suggestion.texts.material: a snake's tongue, and honeycomb or sweet oil
spells.sunbeam.name: Sunbeam
spells.sunbeam.description: >-
  Now, and as an action, a 60-ft line, 5 ft wide: 6d8 radiant and blinded until your next turn, or
  only half damage on a Constitution save. Undead and oozes have disadvantage. You shed sunlight,
  bright for 30 ft and dim for 30 more.
spells.sunbeam.texts.material: a magnifying glass
spells.sunburst.name: Sunburst
spells.sunburst.description: >-
  60-ft radius: 12d6 radiant and blinded for 1 minute, or only half damage on a Constitution save.
  Undead and oozes have disadvantage. The blinded save again as each of their turns ends. It dispels
  darkness made by spells.
spells.sunburst.texts.material: fire and sunstone
spells.symbol.name: Symbol
spells.symbol.description: |-
  Hide a glyph with a trigger of your choice; Investigation against your DC finds it. For 10 minutes
  once triggered, it affects creatures within 60 ft, and any that enter or end a turn there. Choose
  its effect and save:

  - **Death** (Constitution): 10d10 necrotic, half on a save.
  - **Discord** (Constitution): quarrels, with disadvantage on attacks and checks.
  - **Fear** (Wisdom): frightened, drops what it holds and flees.
  - **Hopelessness** (Charisma): can't attack or harm anyone.
  - **Insanity** (Intelligence): can't act, speak or understand, and wanders.
  - **Pain** (Constitution): incapacitated.
  - **Sleep** (Wisdom): unconscious for 10 minutes, or until damaged or shaken.
  - **Stunning** (Wisdom): stunned.

  Effects last 1 minute unless they say otherwise.
spells.symbol.texts.material: mercury, phosphorus, and 1,000 gp of diamond and opal powder, consumed
spells.telekinesis.name: Telekinesis
spells.telekinesis.description: >-
  Now, and as an action, move one thing 30 ft, or handle it finely. An object may weigh 1,000 lb. A
  held object, or a Huge or smaller creature, takes your spellcasting ability check against its
  Strength check; the creature is then restrained until your next turn ends.
spells.telepathic-bond.name: Telepathic Bond
spells.telepathic-bond.description: >-
  Eight willing creatures with Intelligence 3 or more share thoughts, in any language, anywhere on
  one plane.
spells.telepathic-bond.texts.material: two kinds of eggshell
spells.teleport.name: Teleport
spells.teleport.description: |-
  Send yourself and eight willing creatures, or one object of up to 10 ft, to a known place on this
  plane. A permanent circle, or an object taken from there within six months, never fails. Otherwise
  the GM rolls a d100.

  | The place is | Mishap | Similar place | Off target | On target |
  |---|---|---|---|---|
  | Very familiar | 1–5 | 6–13 | 14–24 | 25–100 |
  | Seen a few times | 1–33 | 34–43 | 44–53 | 54–100 |
  | Seen once, or described | 1–43 | 44–53 | 54–73 | 74–100 |
  | Not real | 1–50 | 51–100 | | |

  A mishap deals 3d10 force to each traveler, and is rolled again. Off target misses by 1d10 × 1d10
  percent of the distance.
spells.teleportation-circle.name: Teleportation Circle
spells.teleportation-circle.description: >-
  Until your next turn ends, a 10-ft circle leads to a permanent circle on this plane whose sigils
  you know. You start with two, and learn another in 1 minute. A year of daily casting makes a
  circle permanent.
spells.teleportation-circle.texts.material: 50 gp of gem chalks and inks, consumed
spells.thaumaturgy.name: Thaumaturgy
spells.thaumaturgy.description: >-
  A small wonder: a voice three times as loud, altered flames or eyes, or harmless tremors, for 1
  minute; a sudden sound; or an unlocked door flung open or shut. Three can last at once.
spells.thunderwave.name: Thunderwave
spells.thunderwave.description: >-
  15-ft cube from you: 2d8 thunder and pushed 10 ft, or only half damage on a Constitution save.
  Loose objects are pushed, and it is heard for 300 ft. +1d8 per slot level above 1st.
spells.time-stop.name: Time Stop
spells.time-stop.description: >-
  Take 1d4 + 1 turns in a row. It ends if you affect another creature or what it carries, or go more
  than 1,000 ft.
spells.tiny-hut.name: Tiny Hut
spells.tiny-hut.description: >-
  A fixed, comfortable dome of 10-ft radius shelters you and nine Medium creatures, and is opaque
  from outside. Only what began inside can pass through it, and spells can't. It ends if you leave.
spells.tiny-hut.texts.material: a crystal bead
spells.tongues.name: Tongues
spells.tongues.description: >-
  The target understands all speech, and anyone with a language understands it.
spells.tongues.texts.material: a clay ziggurat
spells.transport-via-plants.name: Transport via Plants
spells.transport-via-plants.description: >-
  Link a Large or larger plant to another on this plane that you have seen or touched. Stepping
  through takes 5 ft of movement.
spells.tree-stride.name: Tree Stride
spells.tree-stride.description: >-
  Once a round, step into a living tree at least your size and out of another of its kind within 500
  ft, for 5 ft of movement each. You sense all such trees, and must end each turn outside.
spells.true-polymorph.name: True Polymorph
spells.true-polymorph.description: >-
  Turn a creature into an object, or into any creature of CR up to its own CR or level; or turn a
  loose, mundane object into a friendly creature no larger, of CR 9 or less. The unwilling get a
  Wisdom save, and shapechangers are immune. It takes the new statistics and hit points, and reverts
  at 0 with excess damage carried over. A full hour's concentration makes it permanent, and ends
  your control.
spells.true-polymorph.texts.material: mercury, gum arabic and smoke
spells.true-resurrection.name: True Resurrection
spells.true-resurrection.description: >-
  A willing creature dead for up to 200 years, not of old age, returns whole, with all its hit
  points, free of poison, disease and curses. If no body remains, speaking its name makes one.
spells.true-resurrection.texts.material: holy water and 25,000 gp of diamonds, consumed
spells.true-seeing.name: True Seeing
spells.true-seeing.description: >-
  A willing creature has truesight to 120 ft, which also shows magically hidden doors and the
  Ethereal Plane.
spells.true-seeing.texts.material: a 25 gp ointment, consumed
spells.true-strike.name: True Strike
spells.true-strike.description: >-
  On your next turn, your first attack on one chosen target has advantage.
spells.unseen-servant.name: Unseen Servant
spells.unseen-servant.description: >-
  An invisible helper (AC 10, 1 hit point, Strength 2) does simple chores within 60 ft of you, but
  can't attack. A bonus action moves it 15 ft and sets it a task.
spells.unseen-servant.texts.material: string and wood
spells.vampiric-touch.name: Vampiric Touch
spells.vampiric-touch.description: >-
  Now, and as an action, make a melee spell attack for 3d6 necrotic, and heal half the damage. +1d6
  per slot level above 3rd.
spells.vicious-mockery.name: Vicious Mockery
spells.vicious-mockery.description: >-
  A creature that hears you: Wisdom save, or 1d4 psychic and disadvantage on its next attack before
  its next turn ends. Another die at levels 5, 11 and 17.
spells.wall-of-fire.name: Wall of Fire
spells.wall-of-fire.description: >-
  An opaque wall 60 ft long, or a ring 20 ft across, 20 ft high. Creatures in it now: 5d8 fire,
  Dexterity save for half. Entering it, or ending a turn in it or within 10 ft of its one hot side,
  deals 5d8 with no save. +1d8 per slot level above 4th.
spells.wall-of-fire.texts.material: phosphorus
spells.wall-of-force.name: Wall of Force
spells.wall-of-force.description: >-
  An invisible wall of ten joined 10-ft panels, or a dome or globe of 10-ft radius. Nothing physical
  or ethereal passes. Damage and Dispel Magic do nothing; Disintegrate destroys it.
spells.wall-of-force.texts.material: gem powder
spells.wall-of-ice.name: Wall of Ice
spells.wall-of-ice.description: >-
  Ten joined 10-ft panels, or a dome or globe of 10-ft radius. Creatures in its way: 10d6 cold,
  Dexterity save for half. A panel has AC 12 and 30 hit points, and is vulnerable to fire. Crossing
  a broken one: 5d6 cold, Constitution save for half. +2d6 and +1d6 per slot level above 6th.
spells.wall-of-ice.texts.material: quartz
spells.wall-of-stone.name: Wall of Stone
spells.wall-of-stone.description: >-
  Ten joined 10-ft panels, 6 inches thick, or twice as long and half as thick, anchored to stone.
  Each has AC 15 and 30 hit points per inch. A creature being walled in escapes with a Dexterity
  save and its reaction. It is permanent if you concentrate for the whole duration.
spells.wall-of-stone.texts.material: granite
spells.wall-of-thorns.name: Wall of Thorns
spells.wall-of-thorns.description: >-
  A hedge 60 ft long and 10 ft high, or a ring 20 ft across and high, 5 ft thick. It blocks sight,
  and each foot through it costs 4. Creatures in it now: 7d8 piercing. Entering it or ending a turn
  there: 7d8 slashing. A Dexterity save halves either. +1d8 per slot level above 6th.
spells.wall-of-thorns.texts.material: thorns
spells.warding-bond.name: Warding Bond
spells.warding-bond.description: >-
  A willing creature gains +1 AC and saves, and resists all damage, but you take whatever damage it
  takes. It ends if you drop to 0 hit points or you are over 60 ft apart.
spells.warding-bond.texts.material: two 50 gp platinum rings, worn
spells.water-breathing.name: Water Breathing
spells.water-breathing.description: Ten willing creatures can breathe water as well as air.
spells.water-breathing.texts.material: a reed
spells.water-walk.name: Water Walk
spells.water-walk.description: >-
  Ten willing creatures walk on any liquid, though lava's heat still burns. One under the surface
  rises 60 ft a round.
spells.water-walk.texts.material: cork
spells.web.name: Web
spells.web.description: >-
  Anchored webs make a 20-ft cube lightly obscured, difficult terrain. Entering it or starting a
  turn there: Dexterity save or restrained, until it uses an action and passes a Strength check
  against your DC. A 5-ft cube burns away in 1 round, for 2d4 fire to whoever starts a turn in it.
spells.web.texts.material: spiderweb
spells.weird.name: Weird
spells.weird.description: >-
  30-ft radius: Wisdom save or be frightened. As each of its turns ends, a frightened creature saves
  again: a failure deals 4d10 psychic, and a success frees it.
spells.wind-walk.name: Wind Walk
spells.wind-walk.description: >-
  You and ten willing creatures become clouds that fly at 300 ft, resist nonmagical weapons, and can
  only Dash. Changing form either way takes 1 minute. When it ends, a flier sinks 60 ft a round for
  1 minute, then falls.
spells.wind-walk.texts.material: fire and holy water
spells.wind-wall.name: Wind Wall
spells.wind-wall.description: >-
  A wall of wind 50 ft long and 15 ft high. Creatures in it now: 3d8 bludgeoning, Strength save for
  half. It stops gases, ordinary missiles, gaseous creatures and Small or smaller fliers.
spells.wind-wall.texts.material: a fan and an exotic feather
spells.wish.name: Wish
spells.wish.description: |-
  Duplicate any spell of 8th level or lower, with no requirements. Or do one of these, or anything
  else that the GM allows:

  - Create a mundane object of up to 25,000 gp and 300 ft.
  - Fully heal twenty creatures, with all the cures of Greater Restoration.
  - Give ten creatures resistance to one damage type, or 8 hours' immunity to one effect.
  - Force a reroll of a roll from the last round, with advantage or disadvantage, and keep either.

  Anything but duplicating a spell strains you. Until a long rest, each spell that you cast deals
  you 1d10 necrotic per level. Your Strength is 3 for 2d4 days, each day of rest taking 2 off. There
  is a 33% chance that you never cast Wish again.
spells.word-of-recall.name: Word of Recall
spells.word-of-recall.description: >-
  You and five willing creatures within 5 ft teleport to your sanctuary: a place holy to your deity,
  where you cast this spell before.
spells.zone-of-truth.name: Zone of Truth
spells.zone-of-truth.description: >-
  Entering a 15-ft radius or starting a turn there: Charisma save, or it can't knowingly lie while
  inside. You know who fails. They know too, and may evade.
